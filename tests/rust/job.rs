use std::cell::Cell;

use turagapada::job::{Budget, Job};

/// A millisecond passes at each reading.
fn ticking() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

async fn count_until_late(budget: &Budget) -> u64 {
    let mut done = 0;
    while budget.spend(usize::MAX).await.is_ok() {
        done += 1;
        budget.report(done, None);
    }
    done
}

#[test]
fn a_job_pauses_after_each_slice_and_ends_at_its_limit() {
    let mut job = Job::new(ticking, 100.0, count_until_late);
    assert_eq!(job.advance(10.0), None);
    assert_eq!(job.progress().done, 9);
    let slices: Vec<Option<u64>> = (0..9).map(|_| job.advance(10.0)).collect();
    assert_eq!(slices[..8], [None; 8]);
    assert_eq!(slices[8], Some(90));
}
