//! Runs a list of tasks on all threads.
//!
//! rayon's iterators are compiled anew for each closure, and at some length. Where the items are large enough to hide
//! an indirect call and a lock each, such as pages of boards, one compiled loop serves them all.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::Result;

/// Does the work on each item, and gives the results in the items' order. After an error, it starts no more work.
pub(crate) fn try_map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let tasks: Vec<_> = items.into_iter().map(|item| Mutex::new(Stage::Waiting(item))).collect();
    try_for_each_index(tasks.len(), &|index| {
        let mut stage = tasks[index].lock().unwrap_or_else(PoisonError::into_inner);
        if let Stage::Waiting(item) = std::mem::replace(&mut *stage, Stage::Begun) {
            *stage = Stage::Done(work(item)?);
        }
        Ok(())
    })?;
    let result_of = |task: Mutex<Stage<T, R>>| match task.into_inner() {
        Ok(Stage::Done(result)) => result,
        _ => unreachable!("every task was done, as none failed"),
    };
    Ok(tasks.into_iter().map(result_of).collect())
}

enum Stage<T, R> {
    Waiting(T),
    Begun,
    Done(R),
}

/// It is not generic, and so is compiled once.
#[inline(never)]
fn try_for_each_index(len: usize, work: &(dyn Fn(usize) -> Result<()> + Sync)) -> Result<()> {
    (0..len).into_par_iter().try_for_each(work)
}
