//! The one grammar of moves, and of what stands around them. In the text that it is given, `\x01` covers each board.

use std::sync::LazyLock;

use super::patterns::Patterns;
use super::token::{Form, Token};

#[derive(Clone, Copy)]
pub(super) enum Rule {
    Is(Token),
    Skip,
    Label,
    /// It is a label only directly after a move, since it may also end a sentence.
    InnerLabel,
    Board,
    Object,
    Triple,
    /// An action in a plan for our own model.
    Planned,
    Cells,
    Pair(Form),
    /// A lone number that is the value of something, and so no cell.
    Value,
    Remark,
    Word,
}

const PARTS: [(&str, &str); 20] = [
    ("{FIELDS}", r"(?:[^{}]|\{[^{}]*\})*"),
    // These may stand within a pair, as in `3 jumps over the blue one at 4 to cell 5`.
    ("{WORDS}", r"(?: |{FILLER}|{COLOUR}|\([a-z ]+\)|(?:over|across)(?: |{FILLER}|{COLOUR})*[0-9]*)*"),
    ("{FILLER}", "{ANIMAL}|{PLACE}|moves?|moved|slides?|jumps?|hops?|the|an|at|on|in|left|right|up|down|forward|empty"),
    ("{ANIMAL}", "frog|toad|checker|piece|peg"),
    ("{PLACE}", "position|pos|cell|index|square|space|spot"),
    ("{WRONG}", "wrong|incorrect|illegal|invalid|not (?:right|correct|legal|valid)"),
    ("{COUNTED}", r"(?:moves|steps?|slides?|jumps?)\b"),
    ("{COLOUR}", r"\b(?:red|blue|[a-z])\b"),
    ("{OPERATOR}", r"\b(?:slide|jump{N})_[ab]\b"),
    // An action of a plan ends with its bracket, and perhaps with its cost or its duration.
    ("{PRICED}", r" *\)?(?: *[\[(]{N}(?:\.{N})?[\])])?"),
    ("{BULLET}", r"^[ >*#-]*"),
    ("{THEN}", r" *(?:,|and|then)(?:[ ,\n]|and|then|finally)*"),
    ("{ARROW}", "[-=]{0,3}>|→"),
    ("{DASH}", "-+|–|—"),
    ("{OPEN}", r"[\[(]\s*"),
    ("{CLOSE}", r"[\s,}]*[\])]"),
    ("{COMMA}", r"[ }]*,\s*"),
    ("{SIGN}", r"(?u-i:[^\x00-\x7F])"),
    ("{SIGNED}", "-?[0-9]+"),
    ("{N}", "[0-9]+"),
];

pub(super) static GRAMMAR: LazyLock<Patterns<Rule>> = LazyLock::new(|| {
    use Form::{Dashed, Likely, Numbers, Sure};
    use Rule::*;
    use Token::*;
    let table = [
        // `(jump2_a cell1 cell3 cell2)` is a move of a plan, and the actions that compare the board with the goal are none.
        (Planned, r"(?:{N}\.{N}: *)?\(? *{OPERATOR}(?:[ ,(]+cell{N}){2,}(?:[ ,]+piece_\w+)?{PRICED}"),
        (Is(Unread(None)), r"\(? *{OPERATOR}"),
        (Skip, r"(?:^ *[0-9.]+: *)?\(? *\b(?:pass_gap|match_piece)(?:[ ,(]+[a-z]\w*)+{PRICED}"),
        // `Option 2:` and `Moves 1-5:` head lists, and `Step 1`, `1.`, `1 - 3→4`, `第1步:` and `| 1 |` head moves.
        (Is(Break), r"\b(?:option|attempt|solution|try|draft|moves|steps) +(?:[a-z]|#?{N}(?:(?:-| to ){N})?):"),
        (Is(Separator), r"{BULLET}phase {N}(?::| *$)"),
        (Rule::Label, r"\bstep[ :#]*{N}[.:)]?|\bmove *#?{N} *(?:\([a-z ]*\))?:|^action:|^ *\| *{N} *\|"),
        (Rule::Label, r"{BULLET}(?:move *#?)?{N}(?:[:)]|\. *[^0-9 \n.]|\. +{N}| {DASH} +[^0-9])"),
        (Rule::Label, r"(?:{BULLET}|[,;] ){N} - (?:[^0-9]|{N}(?:-|\s?{ARROW}|\sto))"),
        (Rule::Label, r"\b[a-z]{3,}\s{N}:|{BULLET}{SIGN}+ *{N}{SIGN}*:"),
        (Rule::Label, r"^ *{N}[ ,]+(?:\x01|{COLOUR}[ ,]+{N}|{N}(?:-| ?{ARROW}))"),
        (InnerLabel, r"{N}[,;]\s{N}[.)] {N}"),
        (Board, r"\x01+"),
        // `{"from": 1, "to": 2}`, `[R, 1, 2]`, `(1, 2, R)` and `R 1 2`.
        (Object, r"\{{FIELDS}\bfrom\w* ?: ?{SIGNED}{FIELDS}\}|\b\w*\([^()]*\bfrom\w*={SIGNED}[^()]*\)"),
        (Triple, r"(?:\b\w+)?{OPEN}(?:[a-z]\w*|{SIGN}){COMMA}{SIGNED}{COMMA}{SIGNED}(?:{COMMA}[a-z]+)?{CLOSE}"),
        (Triple, r"{OPEN}{SIGNED}{COMMA}{SIGNED}{COMMA}{COLOUR}{CLOSE}|{COLOUR}(?:\(|, *| +){N}(?:, *| +){N}\)?"),
        // Three numbers or more that are parted alike are cells, unless they are called something else.
        (Is(Prose), r"\b(?:cost|distance|length)s?\b[a-z :=\[]{0,24}{SIGNED}(?:[, ]+{SIGNED})*"),
        (Cells, r"{SIGNED}(?:(?:{THEN}{SIGNED}){2,}|(?: +{SIGNED}){2,}|(?: *[;|] *{N}){2,})(?: {COUNTED})?"),
        (Cells, r"{N}(?:(?: *{DASH} *{N}){2,}|(?: *{ARROW}[ \n]*{N}){2,})"),
        // `3→4`, `move(3, 4)`, `3-4`, `3 slides to 4`, `(3, 4)` and `3 4`, but not the rows and columns of `(1, 2) → (2, 2)`.
        (Pair(Sure), r"{N}{WORDS}{ARROW}\n?{WORDS}{N}|\b(?:move|slide|jump|hop)\({SIGNED}{COMMA}{SIGNED}\)"),
        (Pair(Dashed), r"{N} +{DASH} +{N}"),
        (Pair(Likely), r"(?:\b[abr])?{N}(?: *{DASH} *| *\| *|{WORDS}[,\n]? *(?:to|into|onto)\b[:=\n]?{WORDS}){N}"),
        (Is(Unread(None)), r"{OPEN}{N}{COMMA}{N}{CLOSE} *(?:{ARROW}|to)"),
        (Pair(Numbers), r"{OPEN}{SIGNED}{COMMA}{SIGNED}{CLOSE}|{N}(?:{THEN}| +| *[;/] *){N}"),
        // `15 moves`, `over 4`, `N = 3`, `gap at 4` and `Total: 15` have no cells.
        (Skip, r"{N} +{COUNTED}|\b(?:over|across)\b{WORDS}(?:[a-z]*{N})?|\b[a-z] ?= ?{N}"),
        (Skip, r"\b(?:empty|gap|space) (?:is |now )*at {N}"),
        (Value, r"(?:[:=]|\banswer is) *{N}[ .}]*(?:\n[^0-9]|\n?\z|,? [a-z])"),
        // An omission, a question mark for a cell, a fraction, half a triple, a piece by its number, or letters.
        (
            Is(Unread(None)),
            r"\.\.+|\betc\b|\bso on\b|\?|\.{N}|[0-9]{8,}|(?:←|↔|<-?>?) *{N}|{OPEN}{COLOUR},|\b{ANIMAL} +{N}",
        ),
        (Is(Unread(None)), r"\b(?:[a-z](?:[ ,]+[a-z]){3,}|[sjlr]{6,}|impossible|unsolvable|no solution)\b"),
        (InnerLabel, r"(?:[,;:] *)?{N}[.)] +[^ \n]"),
        (Is(Prose), r"{N}[a-z]\w*|\+ *[a-z0-9]|×|\^"),
        (Cells, r"{N}"),
        (Remark, r"\((?:[^()\n\x01?]*[a-z]{2}[^()\n\x01?]*|{N})\)"),
        // Any other word is prose, and so is `## Solution`, which heads drafts too.
        (Is(Prose), r"^#+ *solution\b"),
        (Is(End), r"\bfinal: *\x01|\b(?:end|result)\b"),
        (Is(Mark), r"\b(?:final[ _])?(?:answer|solution)\b|\bfinal:|\bmoves *="),
        (Is(End), r"\bfinal\b"),
        (Is(Goal), r"\b(?:goal|target|reach)\w*"),
        (Is(Retraction), r"\b(?:wait|oops|actually|instead|mistake|correction|sorry|undo|backtrack|restart|again)\b"),
        (
            Is(Retraction),
            r"\b(?:stuck|better|dead end|not work|doesnt work|(?:that|this|it) fail\w+|an error|scratch that|hmm+)\b",
        ),
        (
            Is(Retraction),
            r"\b(?:corrected|revised|fixed|updated|redo|retry|start(?:ing)? over|let me (?:fix|correct))\b",
        ),
        (Is(Retraction), r"\b(?:(?:that|this|it|above) (?:is|was)|thats|its) {WRONG}\b"),
        (Is(Break), r"\b(?:or|either|option|attempt|try|draft|alternatively)\b"),
        (Is(Separator), r"[,;]|\+=|{ARROW}|\b(?:and|then|next|finally)\b"),
        (Skip, r"\bfrom\b *[:=]?|\b(?:moves\.append|a (?:{ANIMAL}|slide|jump|hop|move)|{FILLER}|to|we|my|so|heres?)\b"),
        (
            Skip,
            r"\b(?:is|are|for|play|board|state|start|initial|before|after|correct|complete|full|optimal|sequence)\b",
        ),
        (Word, r"\ba (?:red|blue)\b|[a-z_]+[0-9]*"),
        (Is(Colon), r"[:=]"),
        (Is(Open), r"\["),
        (Is(Close), r"\]"),
        (Is(Stop), r"[.!]|。"),
        (Is(LineBreak), r"\n"),
        (Word, r"{SIGN}"),
    ];
    Patterns::new(&table, &PARTS)
});
