//! HDU 3121: FreeOpen
//!
//! Depth-first search over the groups, with bipartite matchings (the Hungarian algorithm) as the
//! upper bound. README.md has the lesson.
//!
//! State: the groups that are still possible, and how many more are needed.

use gridkit::prelude::*;

const MAX_SIDE: usize = 21;
/// The sides are 0 for girls, 1 for boys and 2 for pets. These are their pairs, in input order.
const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];

/// A member of each side. All three like each other.
type Group = [usize; 3];
/// `edges[i][j]` joins member i of one side to member j of another.
type Edges = [[bool; MAX_SIDE]; MAX_SIDE];

fn parse(input: &mut Input) -> Result<Vec<Group>> {
    let mut sizes = [0; 3];
    input.numbers("the number of girls, boys or pets", 1..=MAX_SIDE, &mut sizes)?;
    let mut likes = [Edges::default(); 3];
    for (matrix, (left, right)) in likes.iter_mut().zip(PAIRS) {
        for row in &mut matrix[..sizes[left]] {
            for entry in &mut row[..sizes[right]] {
                *entry = input.number("a liking", 0..=1)? == 1;
            }
        }
    }
    let mut groups = Vec::new();
    for girl in 0..sizes[0] {
        for boy in 0..sizes[1] {
            for pet in 0..sizes[2] {
                if likes[0][girl][boy] && likes[1][girl][pet] && likes[2][boy][pet] {
                    groups.push([girl, boy, pet]);
                }
            }
        }
    }
    Ok(groups)
}

/// Looks for an augmenting path: `from` takes a free partner, or one whose owner can find another.
fn augment(edges: &Edges, from: usize, owner: &mut [Option<usize>], visited: &mut [bool]) -> bool {
    for to in 0..MAX_SIDE {
        if edges[from][to] && !visited[to] {
            visited[to] = true;
            let is_free = match owner[to] {
                None => true,
                Some(other) => augment(edges, other, owner, visited),
            };
            if is_free {
                owner[to] = Some(from);
                return true;
            }
        }
    }
    false
}

/// The size of a maximum matching between two sides. Only a pair that is in some group is an edge.
fn matching(groups: &[Group], left: usize, right: usize) -> usize {
    let mut edges = Edges::default();
    for group in groups {
        edges[group[left]][group[right]] = true;
    }
    let (mut owner, mut size) = ([None; MAX_SIDE], 0);
    for from in 0..MAX_SIDE {
        if augment(&edges, from, &mut owner, &mut [false; MAX_SIDE]) {
            size += 1;
        }
    }
    size
}

/// The side and the number of the member who is in the fewest groups, but in one at least.
fn most_constrained(groups: &[Group]) -> (usize, usize) {
    let (mut fewest, mut choice) = (usize::MAX, (0, 0));
    for side in 0..3 {
        let mut counts = [0; MAX_SIDE];
        for group in groups {
            counts[group[side]] += 1;
        }
        for (member, count) in counts.into_iter().enumerate() {
            if count > 0 && count < fewest {
                (fewest, choice) = (count, (side, member));
            }
        }
    }
    choice
}

/// Whether there are `needed` groups that share no member.
fn can_form(groups: &[Group], needed: usize) -> bool {
    if needed == 0 {
        return true;
    }
    // Pruning: without their third members, such groups are a matching between the other two sides.
    if PAIRS.iter().any(|&(left, right)| matching(groups, left, right) < needed) {
        return false;
    }
    // Any member works, but this one gives the fewest branches: one of its groups, or none.
    let (side, member) = most_constrained(groups);
    for chosen in groups.iter().filter(|group| group[side] == member) {
        let mut rest = groups.to_vec();
        rest.retain(|group| {
            group[0] != chosen[0] && group[1] != chosen[1] && group[2] != chosen[2]
        });
        if can_form(&rest, needed - 1) {
            return true;
        }
    }
    let mut rest = groups.to_vec();
    rest.retain(|group| group[side] != member);
    can_form(&rest, needed)
}

fn main() {
    run(Cases::Counted, |input, output| {
        let groups = parse(input)?;
        // From the top down, so the first number that works is the greatest. 0 always works.
        let mut needed = MAX_SIDE;
        while !can_form(&groups, needed) {
            needed -= 1;
        }
        output.line(needed);
        Ok(())
    });
}
