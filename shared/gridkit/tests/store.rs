//! The capped stores: what they keep, and what they forget.

use gridkit::store::{Costs, HashedSet, HashedTable, Visited};

fn forgets_only_when_full(mut store: impl Visited<u32>, most: u32) {
    for state in 0..5 * most {
        assert!(store.visit(state, 0));
        let since_last_forgetting = state / most * most..=state;
        assert!((0..=state).filter(|&old| store.contains(old)).eq(since_last_forgetting));
    }
}

#[test]
fn capped_stores_forget_only_when_full() {
    forgets_only_when_full(HashedSet::capped(7), 7);
    forgets_only_when_full(HashedTable::capped(7), 7);
}

#[test]
fn a_forgotten_state_takes_any_cost() {
    let mut table = HashedTable::capped(2);
    assert!(table.lower('a', 1));
    assert!(!table.lower('a', 5));
    assert!(table.lower('b', 1));
    assert!(table.lower('a', 5));
    assert_eq!((table.get('a'), table.get('b')), (Some(5), None));
}
