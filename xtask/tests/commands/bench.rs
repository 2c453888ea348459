//! What bench reports. No test depends on how long anything takes.

use serde_json::{json, Value};

use crate::workspace::{assert_svg_has, Workspace, RIGHT};

fn results(workspace: &Workspace) -> Value {
    serde_json::from_str(&workspace.read("results.json")).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_ratio_is_to_a_rival_that_is_right_if_there_is_one() {
    let workspace = Workspace::with_both_toys();
    workspace.script("rivals/toy1001", "echo 0");
    workspace.script("rivals/toy1001-b", RIGHT);
    workspace.script("rivals/toy2002", "echo 0");
    let rivals = "--against 'rivals/{id}' --against 'rivals/{id}-b'";
    let ran =
        workspace.run(&format!("bench {rivals} --runs 3 --json results.json --svg chart.svg"));
    ran.says(0, &["rival 1: wrong answer", "over 2 problems"]);

    let results = results(&workspace);
    let [both, only_wrong] = [0, 1].map(|index| &results["problems"][index]);
    assert_eq!(both["rivals"][0]["verdict"], "wrong answer");
    assert_eq!(both["rivals"][1]["verdict"], "accepted");
    assert_eq!(both["ours"]["runs_ms"].as_array().unwrap().len(), 3);
    assert_eq!((&both["best_rival"], &only_wrong["best_rival"]), (&json!(1), &json!(0)));
    assert_eq!(only_wrong["rivals"][1], Value::Null);
    let ratio = number(&both["rivals"][1]["median_ms"]) / number(&both["ours"]["median_ms"]);
    assert!((number(&both["ratio"]) / ratio - 1.0).abs() < 0.01);
    let mean = (ratio * number(&only_wrong["ratio"])).sqrt();
    assert!((number(&results["geometric_mean"]) / mean - 1.0).abs() < 0.01);

    assert_svg_has(&workspace.read("chart.svg"), &["toy1001", "toy2002", "1x", "10x"]);
}

#[cfg(target_os = "linux")]
#[test]
fn all_programs_run_on_the_same_core() {
    let workspace = Workspace::new();
    workspace
        .script("mine", &format!("grep Cpus_allowed_list /proc/self/status >> cores\n{RIGHT}"));
    workspace.run("bench --against ./mine --against ./mine --runs 2").says(0, &["rival 2"]);
    let cores = workspace.read("cores");
    let one = cores.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap();
    assert_eq!(cores, format!("Cpus_allowed_list:\t{one}\n").repeat(4));
}

#[test]
fn a_rival_that_times_out_gives_a_lower_bound() {
    let workspace = Workspace::new();
    workspace.script("stuck", "sleep 600");
    workspace.run("bench --against ./stuck --timeout 1").says(0, &["rival 1: timed out", " >"]);
}

#[test]
fn every_run_of_a_rival_is_checked() {
    let workspace = Workspace::new();
    workspace.script("fickle", &format!("mkdir seen 2> /dev/null && {RIGHT} || echo 0"));
    workspace.run("bench --against ./fickle --runs 2").says(0, &["rival 1: wrong answer"]);
}

#[test]
fn a_wrong_output_of_ours_fails_and_earns_no_ratio() {
    let workspace = Workspace::new();
    workspace.run("bench --workloads loads").refuses("there is no workload loads/toy1001.in");
    workspace.write("loads/toy1001.in", "6\n");
    workspace.write("loads/toy1001.out", "6\n");
    let ran = workspace.run("bench --workloads loads --against cat --runs 1 --json results.json");
    ran.says(1, &["ours: wrong answer", "expected  6"]);
    assert_eq!(results(&workspace)["problems"][0]["ratio"], Value::Null);
}

#[test]
fn a_problem_without_a_workload_is_left_out_unless_it_is_named() {
    let workspace = Workspace::with_both_toys();
    workspace.write("loads/toy1001.in", "6\n");
    workspace.run("bench --workloads loads --runs 1").says(0, &["toy1001"]).lacks("toy2002");
    workspace.run("bench toy1001 toy2002 --workloads loads").refuses("there is no workload");
}

#[test]
fn the_number_of_cases_can_be_scaled() {
    let workspace = Workspace::new();
    workspace.script("counts", "wc -l > count");
    workspace.run("bench --cases-scale 10 --against ./counts --runs 1").says(0, &[]);
    assert_eq!(workspace.read("count").trim(), "1000");
}

#[test]
fn a_rival_for_no_problem_is_a_wrong_call() {
    Workspace::new().run("bench --against 'absent/{id}' --runs 1").refuses("no program given");
}
