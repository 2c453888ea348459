//! The heuristic against a plain BFS that tries every rectangle.

use gridkit::search::bfs;
use jury::Random;

use super::*;

fn fewest_strokes(picture: &Picture, showing: Cells) -> u32 {
    let spans = (0..MAX_WIDTH)
        .flat_map(|left| (left..MAX_WIDTH).map(move |right| (2 << right) - (1 << left)));
    let rectangles: Vec<Cells> =
        spans.flat_map(|span: Cells| BANDS.map(|band| band * span)).collect();
    let path = bfs(
        showing,
        |&showing, next| {
            for rectangle in &rectangles {
                if picture.0.iter().any(|colour| rectangle & showing & !colour == 0) {
                    next.push(showing & !rectangle);
                }
            }
        },
        |&showing| showing == 0,
    );
    path.unwrap().cost
}

#[test]
fn heuristic_is_admissible() {
    let mut random = Random::with_seed(1);
    let (mut tight_by_colours, mut tight_by_one_more) = (0, 0);
    for _ in 0..200 {
        // The last of these is the cells that are already hidden.
        let mut colours = vec![0; 2 + random.below(3)];
        for cell in 0..Cells::BITS {
            let colour = random.below(colours.len());
            colours[colour] |= 1 << cell;
        }
        let showing = !colours[colours.len() - 1];
        let picture = Picture(colours);
        let (bound, truth) = (picture.heuristic(showing), fewest_strokes(&picture, showing));
        assert!(bound <= truth, "{:x?}", picture.0);
        let count = picture.showing_colours(showing).count() as u32;
        tight_by_colours += u32::from(bound == truth && bound == count);
        tight_by_one_more += u32::from(bound == truth && bound > count);
    }
    assert!(tight_by_colours > 0 && tight_by_one_more > 0);
}
