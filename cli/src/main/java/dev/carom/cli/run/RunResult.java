package dev.carom.cli.run;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.carom.cli.io.Json;
import dev.carom.measure.Estimate;
import java.util.List;
import java.util.Map;

/** What a run reports. Scripts rely on these names, as JSON keys. A number that is undefined is NaN. */
record RunResult(
        int balls,
        long steps,
        long warmupSteps,
        double time,
        boolean interrupted,
        long collisions,
        long wallCollisions,
        double kineticEnergy,
        double potentialEnergy,
        double energy,
        double initialEnergy,
        double energyChange,
        List<Double> momentum,
        double angularMomentum,
        double temperature,
        Estimate meanTemperature,
        Estimate pressure,
        Estimate compressibility,
        Map<String, Estimate> wallPressure,
        Estimate collisionRate,
        Estimate meanFreePath,
        double maxOverlap,
        String hash,
        double nsPerBallStep,
        double wallSeconds,
        int threads,
        String broadphase,
        String broadphaseAsked,
        boolean simd,
        String java) {
    /** An estimate is a plain number, with its error under a key of its own beside it. */
    JsonObject json() {
        return withErrorsBeside(Json.tree(this));
    }

    private static JsonObject withErrorsBeside(JsonObject tree) {
        JsonObject flat = new JsonObject();
        for (Map.Entry<String, JsonElement> entry : tree.entrySet()) {
            if (!(entry.getValue() instanceof JsonObject inner)) {
                flat.add(entry.getKey(), entry.getValue());
            } else if (inner.has("error")) {
                flat.add(entry.getKey(), inner.get("value"));
                flat.add(entry.getKey() + "_error", inner.get("error"));
            } else {
                flat.add(entry.getKey(), withErrorsBeside(inner));
            }
        }
        return flat;
    }
}
