//! A snake, cell by cell.
