//! One module for each technique, in the order of the course.

mod a_star;
mod bfs;
mod bidirectional;
mod binary_search;
mod bitmask_states;
mod cantor_ranks;
mod closed_form;
mod dfs_pruning;
mod dijkstra;
mod first_row;
mod flood_fill;
mod heuristic_search;
mod ida_star;
mod remainder_states;

use crate::draw::Figure;

pub fn all() -> Vec<Figure> {
    vec![
        bfs::figure(),
        flood_fill::figure(),
        bitmask_states::figure(),
        remainder_states::figure(),
        bidirectional::figure(),
        cantor_ranks::figure(),
        dijkstra::figure(),
        a_star::figure(),
        dfs_pruning::figure(),
        ida_star::figure(),
        binary_search::figure(),
        first_row::figure(),
        heuristic_search::figure(),
        closed_form::figure(),
    ]
}
