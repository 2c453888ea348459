//! The cube against published counts, and against a model that turns stickers.

use gridkit::io::Input;
use gridkit::puzzles::cube::{Cube, Face, Net, Turn};
use gridkit::search::{Bfs, Steps};
use gridkit::store::HashedSet;
use jury::Random;
use pretty_assertions::assert_eq;

type Stickers = [u8; 24];

/// The positions at 0 to 14 quarter turns from solved: <https://oeis.org/A079762>.
const PUBLISHED: [usize; 15] =
    [1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280, 276];
const SOLVED: Stickers = *b"UUUULLFFRRBBLLFFRRBBDDDD";
/// Each face's clockwise turn, as cycles of stickers.
const FACES: [(Face, [&[u8]; 3]); 6] = [
    (Face::Up, [&[0, 1, 3, 2], &[4, 10, 8, 6], &[5, 11, 9, 7]]),
    (Face::Right, [&[1, 18, 21, 7], &[3, 10, 23, 15], &[8, 9, 17, 16]]),
    (Face::Front, [&[2, 8, 21, 13], &[3, 16, 20, 5], &[6, 7, 15, 14]]),
    (Face::Down, [&[12, 14, 16, 18], &[13, 15, 17, 19], &[20, 21, 23, 22]]),
    (Face::Left, [&[0, 6, 20, 19], &[2, 14, 22, 11], &[4, 5, 13, 12]]),
    (Face::Back, [&[0, 12, 23, 9], &[1, 4, 22, 17], &[10, 11, 19, 18]]),
];

/// A turn of one of the first `face_count` faces, and what it does to the stickers.
fn any_turn(random: &mut Random, face_count: usize) -> (Turn, impl Fn(Stickers) -> Stickers) {
    let ((face, cycles), is_clockwise) = (random.pick(&FACES[..face_count]), random.chance(50));
    let mut sources: [u8; 24] = std::array::from_fn(|place| place as u8);
    for (cycle, at) in itertools::iproduct!(cycles, 0..4) {
        sources[usize::from(cycle[at])] = cycle[(at + if is_clockwise { 3 } else { 1 }) % 4];
    }
    let turn = if is_clockwise { Turn::clockwise(face) } else { Turn::anticlockwise(face) };
    (turn, move |stickers: Stickers| sources.map(|from| stickers[usize::from(from)]))
}

fn scrambled(random: &mut Random) -> Stickers {
    (0..30).fold(SOLVED, |stickers, _| any_turn(random, 6).1(stickers))
}

fn position(stickers: Stickers) -> Result<Cube, String> {
    Net::new(stickers).position(&Input::from_text("")).map_err(|error| error.to_string())
}

fn position_towards(stickers: Stickers, target: Stickers) -> Cube {
    Net::new(stickers).position_towards(&Net::new(target), &Input::from_text("")).unwrap()
}

#[test]
#[ignore = "visits all 3,674,160 positions, which takes some seconds"]
fn layers_have_the_published_sizes() {
    let mut bfs = Bfs::new(HashedSet::new(0));
    bfs.start([Cube::SOLVED]);
    for size in PUBLISHED {
        assert_eq!(bfs.layer().len(), size);
        bfs.advance(|cube, next| cube.neighbours().into_iter().for_each(|to| next.push(to)));
    }
}

#[test]
fn corners_turn_as_stickers_do() {
    let random = &mut Random::with_seed(1);
    for _ in 0..100 {
        let target = scrambled(random);
        let (mut cube, mut stickers) = (Cube::SOLVED, target);
        for turns in 0..30 {
            assert_eq!(position_towards(stickers, target), cube);
            assert_eq!(cube.is_odd(), turns % 2 == 1);
            assert_eq!(gridkit::permutation::inversions(cube.corners()) % 2, turns % 2);
            assert_eq!(cube.twists().iter().sum::<u8>() % 3, 0);
            assert_eq!(cube.is_held(), [12, 19, 22].iter().all(|&at| stickers[at] == target[at]));
            let (turn, shuffle) = any_turn(random, 6);
            assert_eq!(cube.turned(turn).turned(turn.inverse()), cube);
            (cube, stickers) = (cube.turned(turn), shuffle(stickers));
        }
    }
}

#[test]
fn the_colour_scheme_does_not_matter() {
    let random = &mut Random::with_seed(2);
    let table = Cube::goal_table(4);
    for _ in 0..100 {
        let colours = random.shuffled(*b"BDFLRU");
        let mut stickers = SOLVED.map(|old| colours[b"BDFLRU".binary_search(&old).unwrap()]);
        let mut cube = Cube::SOLVED;
        for turns in 0..20 {
            assert_eq!(position(stickers), Ok(cube));
            assert!(table.lower_bound(cube) <= turns);
            let (turn, shuffle) = any_turn(random, 3);
            (cube, stickers) = (cube.turned(turn), shuffle(stickers));
        }
    }
}

#[test]
fn a_cube_has_24_rotations_and_one_is_held() {
    let cube = position_towards(scrambled(&mut Random::with_seed(3)), SOLVED);
    let mut bfs = Bfs::new(HashedSet::new(0));
    bfs.explore([cube], |cube, next| {
        FACES.iter().for_each(|&(face, _)| next.push(cube.rotated(Turn::clockwise(face))))
    });
    assert_eq!(bfs.reached().len(), 24);
    assert_eq!(bfs.reached().iter().filter(|cube| cube.is_held()).count(), 1);
}

#[test]
fn impossible_cubes_are_refused_with_the_reason() {
    for (stickers, fault) in [
        (b"UUUFLLFRURBBLLFFRRBBDDDD", "a twisted corner"),
        (b"UUUULLFRFRBBLLFFRRBBDDDD", "a mirrored corner"),
        (b"UUUULFRFRRBBLLFFRRBBDDDD", "the same corner twice"),
        (b"UUUULLFFFRBBLLFFRRBBDDDD", "colours that make no corner"),
        (b"UUUULLFFDRBBLLFFRRBBDDDD", "a colour that has no opposite"),
    ] {
        let message = format!("line 1: expected a cube that can be solved, found {fault}");
        assert_eq!(position(*stickers), Err(message));
    }
}
