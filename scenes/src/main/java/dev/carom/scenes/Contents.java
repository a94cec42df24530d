package dev.carom.scenes;

import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Fill;
import dev.carom.World;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a scene lays out in a world. Each thing keeps its place in the file, for when the engine refuses it. */
record Contents(@Nullable Bounds bounds, List<Placed<BallSpec>> balls, List<Placed<Fill>> fills) {
    /** How the engine starts a message about one of the fills that it was given. */
    private static final Pattern ABOUT_ONE_FILL = Pattern.compile("fill (\\d+): ");

    record Placed<T>(Place place, T thing) {}

    /** The options are those that changed the scene, to be named in an error: the file alone may be sound. */
    void addTo(World world, List<String> options) {
        for (Placed<BallSpec> ball : balls) {
            try {
                world.add(ball.thing());
            } catch (IllegalArgumentException refusal) {
                throw refused(ball.place(), refusal, options);
            }
        }
        if (fills.isEmpty()) return;
        try {
            world.fill(fills.stream().map(Placed::thing).toArray(Fill[]::new));
        } catch (IllegalArgumentException refusal) {
            Matcher about = ABOUT_ONE_FILL.matcher(String.valueOf(refusal.getMessage()));
            int index = about.lookingAt() ? Integer.parseInt(about.group(1)) : 0;
            throw refused(fills.get(index).place(), refusal, options);
        }
    }

    private static SceneException refused(Place place, IllegalArgumentException refusal, List<String> options) {
        List<String> others = options.stream()
                .filter(option -> !option.equals(place.source()))
                .toList();
        return new SceneException(place + ": " + refusal.getMessage() + Words.with(others), refusal);
    }
}
