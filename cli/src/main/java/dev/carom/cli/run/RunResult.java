package dev.carom.cli.run;

import java.util.List;

/** What a run reports. Scripts rely on these names, as JSON keys. A number that is undefined is NaN. */
record RunResult(
        int balls,
        long steps,
        long warmupSteps,
        double time,
        long collisions,
        long wallCollisions,
        double kineticEnergy,
        double energy,
        double initialEnergy,
        List<Double> momentum,
        double temperature,
        double pressure,
        double compressibility,
        double maxOverlap,
        String hash,
        double nsPerBallStep,
        double wallSeconds,
        int threads,
        String broadphase,
        String broadphaseAsked,
        boolean simd,
        String java) {}
