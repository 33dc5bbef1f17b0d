//! The boards on the shortest solutions of a puzzle with [`Halves`], where too few boards are lost for a guided search.
//!
//! The search keeps the first half of the layers, at 8 bytes a board, and each tag tells the fewest moves to its board.
//! It picks the meeting boards of the shortest solutions, and walks back from them by undoing moves. The second half of
//! those solutions is the time reversal of the first.

use super::halves::Halves;
use crate::engine::distance_table::DistanceTable;
use crate::engine::layer::{Frontier, Layout, Narrow, Page, Seen, Tags};
use crate::error::Reached;
use crate::puzzle::{Model, MoveTable, Packed};
use crate::resources::Buffer;
use crate::{Resources, Result, parallel};

/// One task gathers the sources of this many boards.
const BOARDS_A_TASK: usize = 1 << 14;

/// One task looks up the time reversals of so many pages. It reads a whole layer for that, so they must be many.
const PAGES_A_TASK: usize = 128;

/// A board in the form in which a layer stores it, with its fewest moves from the start.
type Reckoned = (Packed, u32);

/// Whether the search takes the puzzle. Where all solutions are equally long, it would have nothing to choose.
pub(super) fn suits(model: Model) -> bool {
    if model.is_graded || model.cells() > Packed::MAX_CELLS || model.reversal().is_none() {
        return false;
    }
    let table = MoveTable::symmetric(model);
    Halves::of(model, &table).is_some() && model.most_distance() < Layout::new(&table, Tags::Savings).full_tag()
}

/// The puzzle must [suit](suits) the search. It gives `None` if there is no solution.
pub(super) fn distances(model: Model, resources: &Resources) -> Result<Option<DistanceTable>> {
    let table = MoveTable::symmetric(model);
    let halves = Halves::of(model, &table).expect("the puzzle suits the search");
    let mirror = model.has_mirror().then(|| model.mirror(table.grouping));
    let layout = Layout::new(&table, Tags::Savings);
    let mut frontier = Frontier::new(model, &table, layout, mirror, Seen::Nothing, resources);
    let mut kept = FirstHalf { layers: Vec::new(), halves, table: &table, resources };
    frontier.advance_until(&mut |layer| {
        kept.layers.push(layer.copy_pages(resources)?);
        Ok(layer.index == *halves.meeting_layers().end())
    })?;
    let reached = Reached { kept_graph: true, ..frontier.reached() };
    drop(frontier);

    let Some(optima) = kept.into_shortest().map_err(|cause| cause.after(reached))? else { return Ok(None) };
    let (puzzle, grouping, goal_layer) = (model.to_puzzle(), table.grouping, halves.reversed_layer(0));
    Ok(Some(DistanceTable::new(Box::new(move |board| {
        // A board's time reversal has travelled as far as the board has left to go.
        let distance_left = puzzle.plain_grid()?.distance_left(board)? as usize;
        let board = grouping.pack(board);
        let moves_left = if distance_left < optima.by_layer.len() {
            optima.moves_to(halves.stored_form(halves.time_reversal(board)), distance_left)?
        } else {
            optima.min_moves - optima.moves_to(halves.stored_form(board), goal_layer.checked_sub(distance_left)?)?
        };
        Some(moves_left.into())
    }))))
}

/// The boards of the shortest solutions, up to the last meeting layer.
struct ShortestHalf {
    /// Each list is sorted.
    by_layer: Vec<Buffer<Reckoned>>,
    min_moves: u32,
}

impl ShortestHalf {
    fn moves_to(&self, stored: Packed, layer: usize) -> Option<u32> {
        let boards = self.by_layer.get(layer)?;
        Some(boards[boards.binary_search_by_key(&stored, |&(board, _)| board).ok()?].1)
    }
}

/// The layers up to the last meeting layer, or all of them if they end before that.
struct FirstHalf<'t> {
    layers: Vec<Vec<Page<'t, Narrow>>>,
    halves: Halves,
    table: &'t MoveTable,
    resources: &'t Resources,
}

/// The shortest of the solutions that pass some boards of a meeting layer, and those of the boards that they pass.
struct MeetingShare {
    layer: usize,
    min_moves: Option<u32>,
    boards: Buffer<Reckoned>,
}

impl FirstHalf<'_> {
    /// It gives `None` if there is no solution.
    fn into_shortest(mut self) -> Result<Option<ShortestHalf>> {
        let mut by_layer: Vec<_> = self.layers.iter().map(|_| Buffer::new(self.resources)).collect();
        let Some(min_moves) = self.find_meeting_boards(&mut by_layer)? else { return Ok(None) };
        for layer in (0..by_layer.len()).rev() {
            // The boards of this layer have all been traced, so its memory can go.
            self.layers.truncate(layer);
            let (earlier, [boards, ..]) = by_layer.split_at_mut(layer) else { unreachable!("the layer has a list") };
            sort_and_dedup(boards);
            for by_rise in parallel::try_map(boards.chunks(BOARDS_A_TASK), |boards| self.sources_of(boards, layer))? {
                for (list, sources) in earlier.iter_mut().rev().zip(by_rise) {
                    list.extend_from_slice(&sources)?;
                }
            }
        }
        Ok(Some(ShortestHalf { by_layer, min_moves }))
    }

    /// Adds the meeting boards of the shortest solutions to the lists of their layers, and gives the fewest moves.
    fn find_meeting_boards(&self, by_layer: &mut [Buffer<Reckoned>]) -> Result<Option<u32>> {
        let mut tasks = Vec::new();
        for layer in self.halves.meeting_layers().take_while(|&layer| layer < self.layers.len()) {
            tasks.extend(self.layers[layer].chunks(PAGES_A_TASK).map(|pages| (layer, pages)));
        }
        let meetings = parallel::try_map(tasks, |(layer, pages)| self.meet(pages, layer))?;
        let min_moves = meetings.iter().filter_map(|meeting| meeting.min_moves).min();
        for meeting in meetings.iter().filter(|meeting| meeting.min_moves == min_moves) {
            by_layer[meeting.layer].extend_from_slice(&meeting.boards)?;
        }
        Ok(min_moves)
    }

    /// A board's moves left are the moves to its time reversal.
    fn meet(&self, pages: &[Page<Narrow>], layer: usize) -> Result<MeetingShare> {
        self.resources.check_stop()?;
        let reverse = |board| self.halves.stored_form(self.halves.time_reversal(board));
        let mut reversals = Buffer::new(self.resources);
        for page in pages {
            for (gaps, offsets) in page.groups() {
                let board_at = |offset| Packed { gaps, colours: page.colours(offset) };
                reversals
                    .extend(offsets.map(|offset| (reverse(board_at(offset)), moves_by(page.tag(offset), layer))))?;
            }
        }
        reversals.sort_unstable_by_key(|(board, _)| board.sort_key());

        let reversed_layer = self.halves.reversed_layer(layer);
        let mut tag_of = Page::tag_finder(&self.layers[reversed_layer]);
        let mut meeting = MeetingShare { layer, min_moves: None, boards: Buffer::new(self.resources) };
        for &(reversal, moves) in reversals.iter() {
            let Some(length) = tag_of(reversal).map(|tag| moves + moves_by(tag, reversed_layer)) else { continue };
            if meeting.min_moves.is_none_or(|fewest| length < fewest) {
                meeting.min_moves = Some(length);
                meeting.boards.clear();
            }
            if meeting.min_moves == Some(length) {
                meeting.boards.push((reverse(reversal), moves))?;
            }
        }
        Ok(meeting)
    }

    /// The boards from which a shortest path goes on to any of these, which lie just beyond the layers. There is a list
    /// for the last layer, one for that before it, and so on.
    fn sources_of(&self, boards: &[Reckoned], their_layer: usize) -> Result<Vec<Buffer<Reckoned>>> {
        self.resources.check_stop()?;
        let mut by_rise: Vec<_> = (0..self.table.highest_rise()).map(|_| Buffer::new(self.resources)).collect();
        for &(board, moves) in boards.iter().filter(|&&(_, moves)| moves > 0) {
            for (source, rise) in self.table.predecessors(board) {
                by_rise[rise - 1].push((self.halves.stored_form(source), moves - 1))?;
            }
        }
        for (sources, (layer, pages)) in by_rise.iter_mut().zip(self.layers[..their_layer].iter().enumerate().rev()) {
            sort_and_dedup(sources);
            let mut tag_of = Page::tag_finder(pages);
            sources.retain(|&(source, moves)| tag_of(source).is_some_and(|tag| moves_by(tag, layer) == moves));
        }
        Ok(by_rise)
    }
}

fn sort_and_dedup(boards: &mut Buffer<Reckoned>) {
    // The lists are made of sorted runs, which the stable sort merges.
    boards.sort_by_key(|&(board, moves)| (board.sort_key(), moves));
    boards.dedup_by(|later, earlier| later == earlier);
}

/// A layer's index is the distance travelled, and a tag is that distance less the moves made, plus 1.
fn moves_by(tag: u64, layer: usize) -> u32 {
    (layer as u64 + 1 - tag) as u32
}
