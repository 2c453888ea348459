//! A snake's body.
