package dev.carom.scenes;

import dev.carom.BallSpec;
import java.util.List;
import java.util.stream.Stream;

/**
 * One item of {@code emitters}.
 *
 * @param rate in balls for each unit of time
 * @param limit on the number of balls in all
 */
record Source(BallSpec ball, double rate, int limit) {
    static final List<String> KEYS =
            Stream.concat(Stream.of("rate", "limit"), BallReader.KEYS.stream()).toList();

    static Source read(Section emitter, BallReader balls, Layout layout) {
        return new Source(
                balls.read(emitter, layout),
                emitter.require("rate", "20").positive(),
                emitter.get("limit").map(Value::count).orElse(Integer.MAX_VALUE));
    }
}
