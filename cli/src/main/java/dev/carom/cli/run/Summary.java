package dev.carom.cli.run;

import static dev.carom.cli.io.Text.count;
import static dev.carom.cli.io.Text.rounded;

import dev.carom.cli.io.Table;

/** A run's result for people. Lines that would be undefined are left out. */
final class Summary {
    private static final int DIGITS = 7;

    private Summary() {}

    static String of(String title, RunResult run) {
        Table table = new Table("ll")
                .row("scene", title)
                .row("balls", count(run.balls()))
                .row("time", rounded(run.time(), 12) + ", in " + steps(run))
                .row("collisions", count(run.collisions()) + ", and " + count(run.wallCollisions()) + " with walls")
                .row("energy", energy(run))
                .row(
                        "momentum",
                        number(run.momentum().get(0)) + ", "
                                + number(run.momentum().get(1)));
        if (Double.isFinite(run.temperature())) table.row("temperature", number(run.temperature()));
        if (Double.isFinite(run.pressure())) table.row("pressure", number(run.pressure()));
        if (Double.isFinite(run.compressibility())) table.row("compressibility", number(run.compressibility()));
        table.row("max overlap", rounded(run.maxOverlap(), 2)).row("hash", run.hash());
        if (Double.isFinite(run.nsPerBallStep())) {
            table.row(
                    "speed",
                    rounded(run.nsPerBallStep(), 3) + " ns a ball-step, " + rounded(run.wallSeconds(), 3)
                            + " s in all");
        }
        return table.row("ran on", engine(run)).toString();
    }

    private static String steps(RunResult run) {
        String steps = count(run.steps(), "step");
        return run.warmupSteps() == 0 ? steps : steps + " (" + count(run.warmupSteps()) + " of them warm-up)";
    }

    private static String energy(RunResult run) {
        String text = number(run.energy());
        if (run.kineticEnergy() != run.energy()) text += ", of which " + number(run.kineticEnergy()) + " kinetic";
        double change = (run.energy() - run.initialEnergy()) / Math.abs(run.initialEnergy());
        return Double.isFinite(change) ? text + " (relative change " + rounded(change, 2) + ")" : text;
    }

    private static String engine(RunResult run) {
        boolean picked = !run.broadphase().equals(run.broadphaseAsked());
        return String.join(
                ", ",
                count(run.threads(), "thread"),
                run.broadphase() + (picked ? " (picked by " + run.broadphaseAsked() + ")" : ""),
                run.simd() ? "vectors on" : "vectors off",
                "Java " + run.java());
    }

    private static String number(double value) {
        return rounded(value, DIGITS);
    }
}
