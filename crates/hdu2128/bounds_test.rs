//! The heuristic and the feasibility test, against Dijkstra's algorithm over single steps.

use gridkit::prelude::dijkstra;
use jury::Random;

use super::*;

fn true_time(maze: &Maze, Dog { square, gone, stock }: Dog) -> Option<u32> {
    let path = dijkstra(
        (square, gone, stock),
        |&(square, gone, stock), next| {
            for to in (square.alone().with_neighbours() & maze.all).squares() {
                if (maze.piles - gone).contains(to) {
                    next.push((to, gone | to.alone(), stock + maze.explosives[to]), 1);
                } else if !(maze.walls - gone).contains(to) {
                    next.push((to, gone, stock), 1);
                } else if stock > 0 {
                    next.push((to, gone | to.alone(), stock - 1), 2);
                }
            }
        },
        |state| state.0 == maze.door,
    );
    path.map(|path| path.cost)
}

#[test]
fn no_bound_prunes_a_way_out() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u64| random.below(end);
    let (mut tight, mut stuck) = (0, 0);
    for _ in 0..400 {
        let (all, start, door) = (Bitboard::rectangle(4, 5), Square::new(1, 1), Square::new(3, 4));
        let (walls, piles) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let mut maze = Maze { all, walls, piles, explosives: [1; 64], start, door };
        for square in (all - start.alone() - door.alone()).squares() {
            match below(10) {
                0..=6 => maze.walls.insert(square),
                7 | 8 => maze.piles.insert(square),
                _ => {}
            }
        }
        // The dog has taken the piles beside the start, and perhaps blasted a wall there.
        let mut gone = start.alone().with_neighbours() & maze.piles;
        let mut stock = gone.count();
        let wall = (start.alone().with_neighbours() & maze.walls).first();
        if stock > 0 && below(2) == 0 {
            (gone, stock) = (gone | wall, stock - wall.count());
        }
        let time = true_time(&maze, Dog { square: start, gone, stock });
        assert!(maze.heuristic(start, gone) <= time.unwrap_or(NEVER));
        assert_eq!(Tunnels::new().lead_out(&maze, gone), time.is_some());
        tight += u32::from(time == Some(maze.heuristic(start, gone)));
        stuck += u32::from(time.is_none());
    }
    assert!(tight > 20 && stuck > 20, "{tight} tight, {stuck} stuck");
}
