//! Work on every core, with results in order.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Gives each item to `work`, along with its thread's own tool. `consume` gets the results in the
/// items' order, as soon as they are ready; once it returns, no more work starts.
pub fn in_order<Item: Sync, Tool: Send, Done: Send, Total>(
    items: &[Item],
    new_tool: impl Fn() -> Result<Tool> + Sync,
    work: impl Fn(&mut Tool, &Item) -> Done + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = Done>) -> Result<Total>,
) -> Result<Total> {
    let tools = (0..cores().min(items.len())).map(|_| new_tool()).collect::<Result<Vec<_>>>()?;
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for mut tool in tools {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(item) = items.get(index) else { break };
                if sender.send((index, work(&mut tool, item))).is_err() {
                    break;
                }
            });
        }
        drop(sender);
        let mut early = HashMap::new();
        consume(&mut (0..items.len()).map_while(move |wanted| {
            while !early.contains_key(&wanted) {
                let (index, done) = receiver.recv().ok()?;
                early.insert(index, done);
            }
            early.remove(&wanted)
        }))
    })
}
