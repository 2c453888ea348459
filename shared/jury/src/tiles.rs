//! Boards whose tiles fall, and whose empty columns close up.
