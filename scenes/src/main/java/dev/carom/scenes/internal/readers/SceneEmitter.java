package dev.carom.scenes.internal.readers;

import dev.carom.BallSpec;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.stream.Stream;

/**
 * One item of {@code emitters}.
 *
 * @param rate in balls for each unit of time
 * @param limit on the number of balls in all
 */
public record SceneEmitter(BallSpec ball, double rate, int limit) {
    public static final List<String> KEYS =
            Stream.concat(Stream.of("rate", "limit"), BallReader.KEYS.stream()).toList();

    public static SceneEmitter read(YamlMapping emitter, BallReader balls, LayoutReader layout) {
        return new SceneEmitter(
                balls.read(emitter, layout),
                emitter.require("rate", "20").positive(),
                emitter.get("limit").map(YamlValue::count).orElse(Integer.MAX_VALUE));
    }
}
