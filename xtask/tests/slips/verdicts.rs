//! Slips that no experiment explains: the verdict must be right, and no cause made up.

use crate::student::with_slip;

#[test]
#[ignore = "needs g++"]
fn visited_forgets_the_keys() {
    with_slip(&[("[to.keys]", "[0]")])
        .gets("wrong answer")
        .without_a_cause()
        .says("Expected: 4 Got: -1")
        .says("Total: 4 minutes");
}

#[test]
#[ignore = "needs g++"]
fn a_rule_or_the_method_is_wrong() {
    for slip in [
        // Arriving at the deadline counts.
        (">= deadline", "> deadline"),
        // The last key is forgotten.
        ("cell <= 'j'", "cell < 'j'"),
        // A stack stands in for the queue.
        ("line[head++]", "line[--tail]"),
    ] {
        with_slip(&[slip]).gets("wrong answer").without_a_cause();
    }
}

#[test]
#[ignore = "needs g++"]
fn a_line_of_debugging_is_left_in() {
    with_slip(&[("int head", r#"printf("start %d\n", start.row); int head"#)])
        .gets("wrong answer")
        .without_a_cause()
        .never_says("Pitfall:");
}

#[test]
#[ignore = "needs g++"]
fn each_answer_has_a_space_after_it() {
    with_slip(&[(r"%d\n", r"%d \n")]).gets("presentation error").because("a space at the end");
}

#[test]
#[ignore = "needs g++"]
fn main_returns_one() {
    with_slip(&[("    return 0;\n}", "    return 1;\n}")]).gets("runtime error").without_a_cause();
}

#[test]
#[ignore = "needs g++"]
fn the_queue_never_advances() {
    with_slip(&[("line[head++]", "line[head]"), ("int head", "volatile int head")])
        .with_the_real_time_limit()
        .with_flag("--shrink-seconds=1")
        .gets("time limit")
        .without_a_cause();
}
