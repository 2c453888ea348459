//! The bounds against a plain BFS that takes one step at a time.

use gridkit::search::bfs;
use jury::Random;

use super::*;

/// A 4 x 5 map with some walls, and `marks` on different cells.
fn map_text(random: &mut Random, marks: &str) -> String {
    let mut cells: Vec<char> = marks.chars().collect();
    cells.resize_with(20, || if random.below(5) == 0 { 'D' } else { 'S' });
    for last in 1..cells.len() {
        cells.swap(last, random.below(last + 1));
    }
    let rows: Vec<String> = cells.chunks(5).map(String::from_iter).collect();
    format!("4 5\n{}\n", rows.join("\n"))
}

fn can_escape(prison: &Prison, robot: Robot, charge: u32, capacity: u32) -> bool {
    let bit = |cell| prison.stops.iter().position(|&stop| stop == cell).map_or(0, |stop| 1 << stop);
    let switches: u16 = (1 << prison.switch_count) - 1;
    let path = bfs(
        (prison.stops[robot.stop], robot.unused, charge),
        |&(at, unused, charge), next| {
            if unused & bit(at) != 0 {
                next.push((at, unused ^ bit(at), capacity));
            }
            for to in prison.map.neighbours(at) {
                if charge > 0 && prison.map[to] != b'D' {
                    next.push((to, unused & !(bit(to) & switches), charge - 1));
                }
            }
        },
        |&(_, unused, _)| unused & switches == 0,
    );
    path.is_some()
}

#[test]
fn bounds_never_contradict_the_truth() {
    let mut random = Random::with_seed(1);
    let mut paths = HeldKarp::default();
    let (mut by_tour, mut by_refills, mut too_long, mut bad_end, mut passing) = (0, 0, 0, 0, 0);
    for _ in 0..300 {
        let text = map_text(&mut random, "FYYYYGGG");
        let prison = parse(&mut Input::from_text(&text)).unwrap();
        let distances = DistanceMatrix::between(&prison.map, &prison.stops, |mark| mark != b'D');
        paths.fill(&distances, prison.switch_count);
        for capacity in 1..=7 {
            let stop = random.below(8);
            let unused = (random.below(128) | random.below(128)) & !(1 << stop);
            let robot = Robot { stop, unused: unused as u16 };
            let spent = random.below(capacity as usize + 1) as u32;
            let mut attempt = Attempt {
                distances: &distances,
                paths: &paths,
                on_way: &switches_on_way(&distances, 4),
                failures: &mut FxHashMap::default(),
                switches: 0b1111,
                capacity,
            };
            let tour = attempt.tour(stop, robot.unused & attempt.switches);
            let is_sure = tour <= capacity - spent;
            let is_too_long = tour > attempt.most_steps(robot, spent);
            let fits = attempt.last_stretch_fits(robot, spent);
            let escapes = can_escape(&prison, robot, capacity - spent, capacity);
            let is_right = if escapes { !is_too_long && fits } else { !is_sure };
            assert!(is_right, "{text}stop {stop}, unused {unused:b}, spent {spent} of {capacity}");
            assert_eq!(attempt.escapes(robot, spent), escapes, "{text}stop {stop}, {unused:b}");
            let passes = |to: usize| attempt.on_way[stop][to] & robot.unused & !(1 << to) != 0;
            passing += u32::from(escapes && !is_sure && ones(robot.unused).any(passes));
            by_tour += u32::from(is_sure);
            by_refills += u32::from(escapes && !is_sure);
            too_long += u32::from(is_too_long);
            bad_end += u32::from(!is_too_long && !fits);
        }
    }
    assert!(by_tour > 0 && by_refills > 0 && too_long > 0 && bad_end > 0 && passing > 0);
}
