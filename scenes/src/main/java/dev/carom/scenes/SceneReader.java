package dev.carom.scenes;

import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Fill;
import dev.carom.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a scene's nodes their meaning.
 *
 * <p>Each part of a scene has a reader that lists its keys. A key that is added to the list and read there gets its
 * checks, its located errors and its override with no further work.
 */
final class SceneReader {
    static final List<String> KEYS =
            List.of("title", "dt", "seed", "gravity", "bounds", "material", "collisions", "balls", "fill", "view");

    /** The lists whose items may have a name. */
    static final List<String> NAMED_LISTS = List.of("balls", "fill");

    private static final double DEFAULT_DT = 1.0 / 60;
    private static final long DEFAULT_SEED = 1;

    private final Section scene;
    private final List<Section> balls;
    private final List<Section> fills;

    SceneReader(Node root) {
        scene = new Value("a scene", root).section(KEYS);
        balls = scene.sections("balls", "a ball", BallReader.KEYS);
        fills = scene.sections("fill", "a fill", FillReader.KEYS);
    }

    /** With a number of balls, the fills and the layout are scaled to it. */
    Blueprint read(String defaultTitle, OptionalInt ballsInFills) {
        requireDistinctNames();
        MaterialReader.check(scene.section("material", MaterialReader.KEYS));
        scene.get("collisions").ifPresent(MaterialReader::checkCollisions);
        boolean hasColors = items().anyMatch(item -> item.has("color"));
        return new Blueprint(
                scene.get("title")
                        .map(SceneReader::title)
                        .filter(title -> !title.isEmpty())
                        .orElse(defaultTitle),
                scene.get("dt").map(Value::positive).orElse(DEFAULT_DT),
                scene.get("seed")
                        .map(seed -> seed.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(DEFAULT_SEED),
                scene.get("gravity").map(Value::vector).orElse(new Vec2(0, 0)),
                contents(ballsInFills),
                ViewReader.read(scene.section("view", ViewReader.KEYS), hasColors));
    }

    private static String title(Value value) {
        if (value.node().isNothing()) return "";
        return value.text("a line of text").strip().replaceAll("\\s*\\R\\s*", " ");
    }

    private Stream<Section> items() {
        return Stream.concat(balls.stream(), fills.stream());
    }

    private void requireDistinctNames() {
        Map<String, Place> seen = new HashMap<>();
        items().flatMap(item -> item.get("name").stream()).forEachOrdered(name -> {
            String text = name.text("a word");
            Place first = seen.put(text, name.node().place());
            if (first != null) {
                throw name.error("the name " + Words.quote(text) + " is taken, at " + first + "; choose another");
            }
        });
    }

    private Contents contents(OptionalInt ballsInFills) {
        int[] written = fills.stream().mapToInt(FillReader::count).toArray();
        int[] counts = ballsInFills.isPresent() ? scaled(written, ballsInFills.getAsInt()) : written;
        double scale =
                ballsInFills.isPresent() ? Math.sqrt((double) Scaling.total(counts) / Scaling.total(written)) : 1;
        List<Fill> unplaced = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) unplaced.add(FillReader.read(fills.get(i), counts[i]));

        Layout layout = new Layout(scale, bounds(scale, unplaced));
        List<Contents.Placed<BallSpec>> placedBalls = new ArrayList<>();
        for (Section ball : balls) placedBalls.add(placed(ball, BallReader.read(ball, layout)));
        List<Contents.Placed<Fill>> placedFills = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            placedFills.add(placed(fills.get(i), FillReader.inRegion(unplaced.get(i), fills.get(i), layout)));
        }
        return new Contents(layout.bounds(), placedBalls, placedFills);
    }

    private int[] scaled(int[] written, int ballsInFills) {
        if (Scaling.total(written) > 0) return Scaling.share(written, ballsInFills);
        throw new SceneException(scene.whole().node().place().source()
                + ": --balls scales a scene's fills, and this one has no fill with any balls;"
                + " leave --balls out, or take a scene such as gas");
    }

    private @Nullable Bounds bounds(double scale, List<Fill> unplaced) {
        double area = 0;
        for (Section ball : balls) area += BallReader.area(ball);
        for (Fill fill : unplaced) area += fill.area();
        double covered = area;
        return scene.get("bounds")
                .map(value -> BoundsReader.read(value, scale, covered))
                .orElse(null);
    }

    private static <T> Contents.Placed<T> placed(Section section, T thing) {
        return new Contents.Placed<>(section.whole().node().place(), thing);
    }
}
