package dev.carom.cli.compare;

/** Tells another thread when a round has outlasted its budget, even in the middle of a step that never ends. */
final class Watchdog {
    private final double budgetSeconds;
    private long armedAt;
    private boolean armed;

    Watchdog(double budgetSeconds) {
        this.budgetSeconds = budgetSeconds;
    }

    synchronized void arm() {
        if (overdue()) return;
        armedAt = System.nanoTime();
        armed = true;
    }

    /** A round that ends late stays overdue for good. */
    synchronized void disarm() {
        if (!overdue()) armed = false;
    }

    synchronized boolean overdue() {
        return armed && (System.nanoTime() - armedAt) / 1e9 > budgetSeconds;
    }
}
