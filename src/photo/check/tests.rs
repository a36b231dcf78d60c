use super::*;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A blank of the puzzle, whose answer is 4.
const OPEN: usize = 2;

/// Mostly `first`, and otherwise `second`, with a trace of everything else.
fn torn(first: u8, chance: f32, second: u8, pen: f32) -> Belief {
    let mut values = [1e-5; 10];
    values[usize::from(second)] = 1.0 - chance;
    values[usize::from(first)] = chance;
    Belief { values, pen }
}

fn check_with(cell: usize, belief: Belief) -> Verdict {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let mut beliefs = puzzle.as_bytes().map(|given| torn(given, 1.0, given, 1e-5));
    beliefs[cell] = belief;
    check(&beliefs)
}

fn doubtful(verdict: &Verdict) -> Vec<usize> {
    verdict.doubtful.iter().map(Cell::index).collect()
}

#[test]
fn a_plain_and_right_entry_is_not_in_doubt() {
    let verdict = check_with(OPEN, torn(4, 0.99, 9, 1.0));
    assert_eq!(verdict.entries.as_bytes()[OPEN], 4);
    assert!(verdict.is_unique && verdict.doubtful.is_empty());
}

#[test]
fn a_given_that_the_rules_correct_is_flagged() {
    let verdict = check_with(0, torn(6, 0.95, 5, 1e-5));
    assert_eq!(verdict.givens, PUZZLE.parse().unwrap());
    assert_eq!(doubtful(&verdict), [0]);
}

#[test]
fn a_plain_misprint_is_kept() {
    let verdict = check_with(0, torn(6, 0.999, 5, 1e-5));
    assert_eq!(verdict.givens.as_bytes()[0], 6);
    assert!(!verdict.is_unique && doubtful(&verdict).contains(&0));
}

#[test]
fn an_entry_that_is_not_as_it_looks_or_not_the_answer_is_always_flagged() {
    for percent in 51..=100 {
        let verdict = check_with(OPEN, torn(9, percent as f32 / 100.0, 4, 1.0));
        assert_eq!(doubtful(&verdict), [OPEN], "at {percent}%");
        if percent >= 97 {
            assert_eq!(verdict.entries.as_bytes()[OPEN], 9, "at {percent}%");
        }
    }
}

#[test]
fn a_neat_mistake_that_passes_for_print_becomes_an_entry() {
    let verdict = check_with(OPEN, torn(9, 0.999, 4, 0.3));
    assert_eq!(verdict.givens, PUZZLE.parse().unwrap());
    assert_eq!(verdict.entries.as_bytes()[OPEN], 9);
    assert_eq!(doubtful(&verdict), [OPEN]);
}

#[test]
fn a_hidden_given_is_flagged_though_the_puzzle_is_proper_without_it() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let is_spare = |&(cell, _): &(Cell, Digit)| count_solutions(&puzzle.with(cell, None), 2) == 1;
    let spare = puzzle.givens().find(is_spare).unwrap().0.index();
    let verdict = check_with(spare, torn(0, 1.0, 0, 0.5));
    assert!(verdict.is_unique);
    assert_eq!(doubtful(&verdict), [spare, 80 - spare]);
}
