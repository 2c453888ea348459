//! The heuristic and the DFS against a plain BFS over all the snake's cells, and the shape count.

use gridkit::grid::{Direction, Point};
use gridkit::io::Input;
use gridkit::search::bfs;
use jury::Random;

use crate::garden::{Garden, Heuristic, FAR};

#[test]
fn the_heuristic_is_admissible_and_the_dfs_is_exact() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u32| random.below(end);
    let (mut tight, mut loose, mut hopeless) = (0, 0, 0);
    for _ in 0..400 {
        let (length, beans, locks, walls) = (1 + below(4), 1 + below(4), below(2), below(5));
        let mut text = format!("4 4 {length} {beans} {locks} {walls}");
        (1..=length).for_each(|column| text += &format!(" 1 {column}"));
        (0..beans).for_each(|_| text += &format!(" {} {}", 1 + below(4), 1 + below(4)));
        (0..locks).for_each(|_| text += &format!(" {} {}", 1 + below(beans), 1 + below(beans)));
        (0..walls).for_each(|_| text += &format!(" {} {}", 2 + below(3), 1 + below(4)));
        let garden = Garden::parse(&mut Input::from_text(&text)).unwrap();
        let snake: Vec<_> = garden.tiles.cells().take(length as usize).collect();
        let heuristic = Heuristic::new(&garden);
        for eaten in [0, below(1 << beans) as u8] {
            let path = bfs(
                (snake.clone(), eaten),
                |(snake, eaten), next| {
                    for (_, head, eaten) in garden.steps(snake[0], *eaten) {
                        if !snake.contains(&head) {
                            next.push(([&[head], &snake[..snake.len() - 1]].concat(), eaten));
                        }
                    }
                },
                |(_, eaten)| *eaten == garden.all_beans,
            );
            let (bound, steps) =
                (heuristic.get(garden.head, eaten), path.map_or(FAR, |path| path.cost));
            assert!(bound <= steps, "{text}");
            assert!(eaten != 0 || crate::can_finish(&garden) == (steps < FAR), "{text}");
            tight += u32::from(bound == steps && (1..FAR).contains(&bound));
            loose += u32::from(bound < steps);
            hopeless += u32::from(bound == FAR);
        }
    }
    assert!(tight > 50 && loose > 50 && hopeless > 50, "{tight} {loose} {hopeless}");
}

#[test]
fn no_snake_has_more_shapes_than_a_node_holds() {
    // By symmetry, the first link may point north.
    let counts = (0..1 << 12).filter_map(|links: u32| {
        let (mut part, mut text) = (Point::new(8, 8), String::from("15 15 8 0 0 0 8 8"));
        for link in 0..7 {
            part = part.step(Direction::ALL[(links << 2 >> (2 * link)) as usize % 4]);
            text += &format!(" {} {}", part.row, part.column);
        }
        Garden::parse(&mut Input::from_text(&text)).ok().map(|garden| garden.turns.len())
    });
    assert_eq!(counts.max(), Some(437));
}
