//! The dead squares against a BFS without pruning: no state with a box on one reaches the goal.

use gridkit::prelude::bfs_distances;
use jury::Random;

use super::*;

/// The player's square, and the boxes.
type State = (Bitboard, Bitboard);

fn moves(floor: Bitboard, &(player, boxes): &State, next: &mut Vec<State>) {
    for direction in Direction::ALL {
        let ahead = player.shift(direction);
        let beyond = ahead.shift(direction);
        if ahead.meets(floor - boxes) {
            next.push((ahead, boxes));
        } else if ahead.meets(boxes) && beyond.meets(floor - boxes) {
            next.push((ahead, (boxes - ahead) | beyond));
        }
    }
}

#[test]
fn a_box_on_a_dead_square_is_lost() {
    let mut random = Random::with_seed(1);
    let mut pruned_and_solvable = 0;
    for sample in 0..600 {
        let room = Bitboard::rectangle(4, 5);
        let mut free = Vec::from_iter(room.squares());
        let mut take = |count: usize| {
            let squares = (0..count).map(|_| free.swap_remove(random.below(free.len())));
            squares.fold(Bitboard::EMPTY, |all, square| all | square.alone())
        };
        let [walls, player, boxes, holes] =
            [sample % 4, 1, 1 + sample % 3, 1 + sample % 3].map(&mut take);
        let floor = room - walls;
        let live = live_squares(floor, boxes, holes);
        let reach = |starts: Vec<State>| {
            bfs_distances(starts, u32::MAX, |state, next| moves(floor, state, next))
                .states()
                .to_vec()
        };
        let has_goal = |states: &[State]| states.iter().any(|state| state.1 == holes);
        let reached = reach(vec![(player, boxes)]);
        let dead =
            Vec::from_iter(reached.iter().copied().filter(|state| !(state.1 - live).is_empty()));
        pruned_and_solvable += usize::from(!dead.is_empty() && has_goal(&reached));
        assert!(!has_goal(&reach(dead)), "{floor:?}, boxes {boxes:?}, holes {holes:?}");
    }
    assert!(pruned_and_solvable > 20);
}
