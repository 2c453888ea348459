//! The pruning against a plain BFS that tries every rectangle.

use gridkit::search::bfs;
use jury::Random;

use super::*;

fn fewest_strokes(picture: &[Cells]) -> u32 {
    let spans = (0..MAX_WIDTH)
        .flat_map(|left| (left..MAX_WIDTH).map(move |right| (2 << right) - (1 << left)));
    let rectangles: Vec<Cells> =
        spans.flat_map(|span: Cells| BANDS.map(|band| band * span)).collect();
    let path = bfs(
        picture.iter().sum::<Cells>(),
        |&showing, next| {
            for rectangle in &rectangles {
                if picture.iter().any(|colour| rectangle & showing & !colour == 0) {
                    next.push(showing & !rectangle);
                }
            }
        },
        |&showing| showing == 0,
    );
    path.unwrap().cost
}

#[test]
fn pruning_loses_nothing() {
    let (mut random, mut search) = (Random::with_seed(1), Bfs::new(DenseSet::new(1 << 16)));
    let mut pruned = 0;
    for _ in 0..200 {
        let mut colours = vec![0; 3 + random.below(4)];
        for cell in 0..Cells::BITS {
            let colour = random.below(colours.len());
            colours[colour] |= 1 << cell;
        }
        // The first is the cells that are already hidden.
        let picture: Vec<Cells> = colours[1..].iter().copied().filter(|&own| own != 0).collect();
        let truth = fewest_strokes(&picture);
        assert_eq!(solve(&picture, &mut search), Some(truth), "{picture:x?}");
        let in_the_way = picture.iter().fold(0, |all, &own| all | outline(own) & !own);
        let can_wait = |&own: &Cells| {
            strokes(own, !colours[0] - own).any(|cells| cells != own && cells & in_the_way == 0)
        };
        pruned += u32::from(truth as usize > picture.len() && picture.iter().any(can_wait));
    }
    assert!(pruned > 20);
}
