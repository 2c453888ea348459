//! The 2 x 2 x 2 cube, sticker by sticker.
