//! Weighted graphs.
