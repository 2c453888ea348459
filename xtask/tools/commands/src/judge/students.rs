//! Who is who, from the whole tree of homework.
//!
//! Each path is cut down to the names that may be a person's. Then each folder is taken either for one
//! student's, or for a group of students. Where the tree does not settle that, names stay apart: two
//! rows for one student are easy to see, and one row for two students is not.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use judge::source::compile;
use regex_lite::Regex;

use super::naming::around_id;

/// The names that tools and lessons give to folders and files.
static NO_PERSON: LazyLock<Regex> = LazyLock::new(|| {
    compile(
        r"(?i)^(src|sources?|codes?|debug|release|x64|x86|win32|bin|obj|build|out|cmake-build-.*|main|solution|java|cpp|com|org|example|p|problem|(week|hw|day|lab|homework|project|consoleapplication|untitled)[-_ ]?\d*|源|源?代码|源文件|题|(作业|未命名|新建文件夹|新建文本文档) ?\(?\d*\)?|第.{1,3}(周|次|天)(作业)?)$",
    )
});
/// What a browser or a student adds to the name of a further try.
static TRY: LazyLock<Regex> = LazyLock::new(|| {
    compile(
        r"(?i)( ?[(（]\d+[)）]|(^|[-_ .])(v|ver|try)\d+|副本|最终版?|修改版?|[-_ .](final|new|old|fix(ed)?|copy|main))[-_ .]*$",
    )
});
static METHOD: LazyLock<Regex> = LazyLock::new(|| {
    compile(r"(?i)^(ac|wa|tle|bfs|dfs|ida|astar|dijkstra|final|new|old|fix(ed)?|test|改|新)$")
});
const SEPARATORS: [char; 5] = ['-', '_', ' ', '.', '+'];

/// Where a file is.
pub struct Location<'a> {
    /// Below the folder that holds all homework.
    pub folders: &'a [String],
    /// Its name without the ending. An empty folder has none.
    pub stem: &'a str,
    /// The ways to write its problem: the id, and the title. None if it is not known.
    pub problem: &'a [String],
    pub is_program: bool,
}

#[derive(Clone, PartialEq)]
struct Part {
    name: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A folder that says nothing of the problem.
    Folder,
    /// It stands before the problem's id, or holds a student number.
    Person,
    /// It may as well describe the program.
    Other,
}

struct Path<'a> {
    parts: Vec<Part>,
    problem: Option<&'a String>,
}

#[derive(Default)]
pub struct Roster {
    /// What the tree leaves open, in sentences.
    pub doubts: Vec<String>,
    /// By the names that lead to the student. An empty one stands for the top folder's owner.
    students: HashMap<Vec<String>, String>,
    /// Likewise the folders that hold several students, with what each adds to their names.
    groups: HashMap<Vec<String>, Vec<String>>,
}

impl Roster {
    pub fn of(locations: &[Location]) -> Self {
        let programs = locations.iter().filter(|it| it.is_program && !it.problem.is_empty());
        let paths =
            programs.map(|it| Path { parts: parts(it), problem: it.problem.first() }).collect_vec();
        let mut roster = Self::default();
        roster.divide(&paths.iter().collect_vec(), &[], Vec::new(), true);
        roster
    }

    /// `None` for a file that is nobody's, such as the list of the class. A name is empty if the
    /// student is the owner of the top folder.
    pub fn student(&self, location: &Location) -> Option<String> {
        let parts = parts(location);
        let names = parts.iter().map(|part| part.name.clone()).collect_vec();
        let depth =
            (0..=names.len()).rev().find(|&depth| self.groups.contains_key(&names[..depth]))?;
        let is_homework = !location.problem.is_empty() || location.is_program;
        let Some(next) = parts.get(depth) else {
            return is_homework.then(|| self.groups[&names].join("/"));
        };
        let is_someone = next.kind == Kind::Folder || is_homework;
        let new = || self.groups[&names[..depth]].iter().chain([&next.name]).join("/");
        self.students.get(&names[..=depth]).cloned().or_else(|| is_someone.then(new))
    }

    /// Goes through the members of a group. `shown` is what it adds to their names.
    fn divide(&mut self, paths: &[&Path], group: &[String], shown: Vec<String>, holds_all: bool) {
        let depth = group.len();
        let named = paths.iter().filter_map(|&path| Some((&path.parts.get(depth)?.name, path)));
        let members = named.into_group_map().into_iter().sorted_by_key(|it| it.0).collect_vec();
        let is_plain = |paths: &[&Path]| paths.iter().any(|path| path.parts.len() == depth + 1);
        let has_plain_member = members.iter().any(|(_, paths)| is_plain(paths));
        for (name, own) in &members {
            let key = [group, &[(*name).clone()]].concat();
            let holds_all = holds_all && own.len() == paths.len();
            let below =
                own.iter().filter_map(|path| Some((path.parts.get(depth + 1)?, path.problem)));
            let below = below.collect_vec();
            let names = below.iter().map(|(part, _)| &part.name).unique().collect_vec();
            let has = |kind| below.iter().any(|(part, _)| part.kind == kind);
            let by_problem = below.iter().map(|(part, problem)| (&part.name, problem)).unique();
            let competes = !by_problem.map(|(_, problem)| problem).all_unique();
            let is_group = match names.len() {
                0 => false,
                1 => !has_plain_member && (has(Kind::Folder) || has(Kind::Person)),
                _ => {
                    competes
                        || holds_all
                        || has(Kind::Person)
                        || (has(Kind::Folder) && !has_plain_member)
                }
            };
            let own_shown = [&shown[..], &key[depth..]].concat();
            let (folder, some) = (own_shown.join("/"), names.iter().take(3).join(", "));
            if is_group && has_plain_member && !holds_all {
                self.doubts.push(format!(
                    "{folder} has files with other names ({some}), which are taken for other students. If they are one student's tries, name them like hdu1429_v2.cpp."
                ));
            } else if !is_group && names.len() > 1 {
                self.doubts.push(format!(
                    "{folder} has files with other names ({some}), which are taken for one student's. If they are several students', give each a folder."
                ));
            }
            if is_group {
                // A folder around the whole class tells nobody apart.
                let is_wrapper = holds_all
                    && !is_plain(own)
                    && (names.len() > 1 || own.iter().any(|it| it.parts.len() > depth + 2));
                let shown = if is_wrapper { shown.clone() } else { own_shown };
                self.divide(own, &key, shown, holds_all);
            } else {
                self.students.insert(key, folder);
            }
        }
        self.groups.insert(group.to_vec(), shown);
    }
}

/// The name of whoever owns the last of these folders.
pub fn owner(folders: &[String], problem: &[String]) -> Option<String> {
    let alone = |folders| parts(&Location { folders, stem: "", problem, is_program: false });
    folders.rchunks(1).find_map(|folder| alone(folder).pop()).map(|part| part.name)
}

fn parts(location: &Location) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let folders = location.folders.iter().map(|name| (name.as_str(), false));
    for (name, is_file) in folders.chain([(location.stem, true)]) {
        let around = location.problem.iter().find_map(|id| around_id(name, id));
        let (before, after) = around.unwrap_or(("", name));
        let titles = location.problem.iter().skip(1);
        let mut after = titles.fold(after.to_owned(), |it, title| it.replace(title, ""));
        while let Some(mark) = TRY
            .find(&after)
            .filter(|it| is_file && (it.start() > 0 || around.is_some() || !parts.is_empty()))
        {
            after.truncate(mark.start());
        }
        let [before, after] = [before, &after].map(|it| it.trim_matches(SEPARATORS));
        // `hdu1429_2` is a second try, but alone in a class `1429_2` is student 2.
        let has_owner = !parts.is_empty() || !before.is_empty();
        let is_digit = around.is_some() && after.len() == 1 && after.as_bytes()[0].is_ascii_digit();
        let is_try = has_owner && (is_digit || METHOD.is_match(after));
        let kept = [before, if is_try { "" } else { after }];
        let name =
            kept.into_iter().filter(|it| !it.is_empty() && !NO_PERSON.is_match(it)).join(" ");
        // `张三/张三_1429.cpp` names one person twice.
        let repeats = |it: &Part| {
            it.name == name || (is_file && name.chars().count() > 1 && it.name.contains(&name))
        };
        if name.is_empty() || parts.iter().any(repeats) {
            continue;
        }
        let kind = match () {
            () if !is_file && around.is_none() => Kind::Folder,
            () if !before.is_empty() || name.matches(char::is_numeric).count() >= 3 => Kind::Person,
            () => Kind::Other,
        };
        parts.push(Part { name, kind });
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line is a path and its student, where `?` is the top folder's owner and `-` nobody.
    /// Returns the number of doubts.
    #[track_caller]
    fn check(tree: &str) -> usize {
        let lines = tree.lines().map(|line| line.trim().split_once(" = ").unwrap()).collect_vec();
        let names =
            lines.iter().map(|it| it.0.split('/').map(str::to_owned).collect_vec()).collect_vec();
        let problems = [["hdu1429", "胜利大逃亡"], ["hdu1195", "Open the Lock"]]
            .map(|it| it.map(str::to_owned));
        let locations = lines.iter().zip(&names).map(|((path, _), names)| {
            let (file, folders) = names.split_last().unwrap();
            let problem =
                problems.iter().find(|it| path.contains(&it[0][3..])).map_or(&[][..], |it| it);
            let stem = file.split('.').next().unwrap();
            Location { folders, stem, problem, is_program: file.ends_with(".cpp") }
        });
        let locations = locations.collect_vec();
        let roster = Roster::of(&locations);
        for ((path, expected), location) in lines.iter().zip(&locations) {
            let student = roster.student(location).unwrap_or("-".to_owned());
            assert_eq!(if student.is_empty() { "?" } else { &student }, *expected, "{path}");
        }
        roster.doubts.len()
    }

    #[test]
    fn the_usual_layouts_may_be_mixed() {
        let tree = "Li Lei/hdu1429.cpp = Li Lei
            hdu1195/Li Lei.cpp = Li Lei
            HDU 1429 - Han.cpp = Han
            张三_1429.cpp = 张三
            A01_hdu1195/main.cpp = A01
            A02_hdu1195/main.cpp = A02
            1429_A03/src/Main.cpp = A03
            hdu1429/A04/源.cpp = A04
            Wang/hdu1429/Debug/main.cpp = Wang
            Wang/Project2/Project2/1195.cpp = Wang
            2024001李四/2024001李四/李四_1429 胜利大逃亡.cpp = 2024001李四
            Zhao/搜索/hdu1429.cpp = Zhao
            Sun/hdu1195.pas = Sun
            Zhou/ = Zhou
            Wang/notes.docx = Wang
            名单.xlsx = -";
        assert_eq!(check(tree), 0);
    }

    #[test]
    fn tries_stay_with_their_student() {
        let tree = "Li/hdu1429.cpp = Li
            Li/hdu1429(1).cpp = Li
            Li/hdu1429_v2.cpp = Li
            Li/hdu1429_2.cpp = Li
            Li/hdu1429 - 副本 (2).cpp = Li
            Li/hdu1429/bfs.cpp = Li
            王新_1429_final.cpp = 王新
            hdu1195/王新(1).cpp = 王新";
        assert_eq!(check(tree), 0);
        check("hdu1429.cpp = ?\nhdu1429(1).cpp = ?\nhdu1429_v2.cpp = ?");
    }

    #[test]
    fn a_folder_around_the_class_is_no_student() {
        check("提交/A01_hdu1195/main.cpp = A01\n提交/A02_hdu1195/main.cpp = A02\n提交/A03/ = A03");
        check("all/sent/Li/1429.cpp = Li\nall/sent/Wang/1195.cpp = Wang");
        check("sent/hdu1429/Li.cpp = Li\nsent/hdu1195/Wang.cpp = Wang");
    }

    #[test]
    fn no_two_students_share_a_name() {
        check("1班/Li/1429.cpp = 1班/Li\n1班/Wu/1195.cpp = 1班/Wu\n2班/Li/1429.cpp = 2班/Li");
        check("1班/hdu1429/Li.cpp = 1班/Li\n1班/hdu1429/Wu.cpp = 1班/Wu\n2班/Li_1429.cpp = 2班/Li");
        check("1429_1.cpp = 1\n1429_2.cpp = 2\nhdu1195/ac.cpp = ac\nhdu1195/wa.cpp = wa");
    }

    #[test]
    fn what_the_tree_leaves_open_is_said() {
        for tree in [
            "Zhang/1429.cpp = Zhang\nlate/Li_1429.cpp = late/Li\nlate/Wu_1195.cpp = late/Wu",
            "Zhang/1429.cpp = Zhang\nLi/1429 keys.cpp = Li\nLi/1195 lock.cpp = Li",
        ] {
            assert_eq!(check(tree), 1, "{tree}");
        }
    }
}
