package dev.carom.scenes;

import java.util.List;

/** Reads the keys that say how a ball meets things. Each has one possible value: balls are elastic and smooth. */
final class MaterialReader {
    static final List<String> KEYS = List.of("restitution", "friction", "rolling_resistance");

    private MaterialReader() {}

    static void check(Section section) {
        section.get("restitution").ifPresent(value -> require(value, 1));
        section.get("friction").ifPresent(value -> require(value, 0));
        section.get("rolling_resistance").ifPresent(value -> require(value, 0));
    }

    static void checkCollisions(Value value) {
        if (!value.text("bounce").strip().equalsIgnoreCase("bounce")) throw refusal(value, "bounce");
    }

    private static void require(Value value, int only) {
        Value.Range range = value.range();
        if (range.min() != only || range.max() != only) throw refusal(value, Integer.toString(only));
    }

    private static SceneException refusal(Value value, String only) {
        return value.mustBe(only + ", since balls are perfectly elastic and smooth");
    }
}
