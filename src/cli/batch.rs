//! Works through a stream of questions on several threads, and keeps the answers in order.

use std::{
    sync::{Arc, Mutex, mpsc},
    thread,
};

/// How far the threads may run ahead of one slow answer.
const BACKLOG: usize = 4096;
const MAX_THREADS: usize = 256;

/// Each answer comes as soon as it and those before it are known, so that a program can ask one
/// question and wait. `questions` is called on a thread of its own.
pub(super) fn in_order<Q: Send + 'static, A: Send + 'static, I: Iterator<Item = Q>>(
    questions: impl FnOnce() -> I + Send + 'static,
    threads: usize,
    answer: impl Fn(Q) -> A + Clone + Send + 'static,
) -> impl Iterator<Item = A> {
    let (ask, asked) = mpsc::channel::<(Q, mpsc::SyncSender<A>)>();
    let (promise, promised) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || {
        questions().try_for_each(|question| {
            let (reply, replied) = mpsc::sync_channel(1);
            ask.send((question, reply)).ok().and(promise.send(replied).ok())
        })
    });
    let asked = Arc::new(Mutex::new(asked));
    for _ in 0..threads.min(MAX_THREADS) {
        let (asked, answer) = (Arc::clone(&asked), answer.clone());
        let next = move || asked.lock().ok()?.recv().ok();
        thread::spawn(move || {
            while let Some((question, reply)) = next() {
                let _ = reply.send(answer(question));
            }
        });
    }
    promised.into_iter().map(|replied| replied.recv().expect("each question is answered"))
}
