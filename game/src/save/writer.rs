//! A thread that does the writing, so that no tick waits for a disk. To the storage it is one more open copy of the arcade.

use super::{Save, SaveFile, Storage};
use anyhow::Result;
use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

pub enum Job {
    Change(Box<dyn FnOnce(&mut Save) + Send>),
    Beside(WorkBeside),
}

/// Work on the files beside the save.
type WorkBeside = Box<dyn FnOnce(&mut SaveFile) -> Result<()> + Send>;

/// How some jobs went.
pub struct Report {
    jobs: usize,
    /// With any record that another copy has stored.
    pub stored: Save,
    pub notice: Option<String>,
    pub failed: bool,
}

pub struct Writer {
    jobs: Sender<Job>,
    reports: Receiver<Report>,
    /// Jobs that have not been reported on.
    pending: usize,
}

impl Writer {
    pub fn start(storage: Box<dyn Storage + Send>, beside: &SaveFile) -> Self {
        let (jobs, queue) = channel();
        let (done, reports) = channel();
        let current = beside.current.clone();
        let warned = beside.warned.clone();
        thread::spawn(move || {
            let mut file = SaveFile::new(storage, current, warned);
            while let Ok(first) = queue.recv() {
                // All that has piled up is one write, so a slow disk never falls further behind.
                let jobs = work(
                    std::iter::once(first).chain(queue.try_iter()).collect(),
                    &mut file,
                );
                let stored = file.current.clone();
                let notice = file.notice.take();
                done.send(Report {
                    jobs,
                    stored,
                    notice,
                    failed: file.behind,
                })
                .ok();
            }
        });
        Self {
            jobs,
            reports,
            pending: 0,
        }
    }

    pub fn send(&mut self, job: Job) {
        self.pending += usize::from(self.jobs.send(job).is_ok());
    }

    /// The next report. With `wait`, there is none only when every job is done.
    pub fn report(&mut self, wait: bool) -> Option<Report> {
        let report = if wait && self.pending > 0 {
            self.reports.recv().ok()
        } else {
            self.reports.try_recv().ok()
        }?;
        self.pending -= report.jobs;
        Some(report)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        while self.report(true).is_some() {}
    }
}

/// The save goes first, so that a run is never cleared away before its record is kept. Returns the number of jobs.
pub fn work(jobs: Vec<Job>, file: &mut SaveFile) -> usize {
    let count = jobs.len();
    let mut changes = Vec::new();
    let mut others = Vec::new();
    for job in jobs {
        match job {
            Job::Change(change) => changes.push(change),
            Job::Beside(other) => others.push(other),
        }
    }
    if !changes.is_empty() {
        file.change(|save| changes.into_iter().for_each(|change| change(save)));
    }
    for other in others {
        if let Err(error) = other(file) {
            file.give_up(&error);
        }
    }
    count
}
