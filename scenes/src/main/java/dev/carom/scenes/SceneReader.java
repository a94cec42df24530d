package dev.carom.scenes;

import dev.carom.Bounds;
import dev.carom.Fill;
import dev.carom.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a scene's nodes their meaning.
 *
 * <p>Each part of a scene has a reader that lists its keys. A key that is added to the list and read there gets its
 * checks, its located errors and its override with no further work.
 */
final class SceneReader {
    /** The lists whose items may have a name. */
    static final List<String> NAMED_LISTS = List.of("balls", "fill", "shapes", "emitters");

    static final List<String> KEYS = Stream.of(
                    List.of("title", "dt", "seed", "gravity", "drag", "bounds", "material"),
                    List.of("collisions", "attraction"),
                    NAMED_LISTS,
                    List.of("events", "view"))
            .flatMap(List::stream)
            .toList();

    private static final double DEFAULT_DT = 1.0 / 60;
    private static final long DEFAULT_SEED = 1;

    private final Section scene;
    private final List<Section> balls;
    private final List<Section> fills;
    private final List<Section> shapes;
    private final List<Section> emitters;
    private final Section view;
    private final Section click;
    private final BallReader ballReader;

    SceneReader(Node root, Sprites sprites) {
        scene = new Value("a scene", root).section(KEYS);
        balls = scene.sections("balls", "a ball", BallReader.KEYS);
        fills = scene.sections("fill", "a fill", FillReader.KEYS);
        shapes = scene.sections("shapes", "a shape", ShapeReader.KEYS);
        emitters = scene.sections("emitters", "an emitter", Source.KEYS);
        view = scene.section("view", ViewReader.KEYS);
        click = view.section("click", BallReader.SHARED_KEYS);
        ballReader = new BallReader(scene.section("material", BallReader.MATERIAL_KEYS), sprites);
    }

    /** With a number of balls, the fills and the layout are scaled to it. */
    Blueprint read(String defaultTitle, OptionalInt ballsInFills) {
        Map<String, Kind> names = names();
        int[] written = fills.stream().mapToInt(FillReader::count).toArray();
        int[] counts = ballsInFills.isPresent() ? scaled(written, ballsInFills.getAsInt()) : written;
        double scale =
                ballsInFills.isPresent() ? Math.sqrt((double) Scaling.total(counts) / Scaling.total(written)) : 1;
        List<Fill> unplaced = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) unplaced.add(FillReader.read(fills.get(i), counts[i], ballReader));
        Layout layout = new Layout(scale, bounds(scale, unplaced));
        Contents contents = contents(unplaced, layout);
        List<Change> changes = new EventReader(names, layout, ballReader.sprites()).read(scene);
        Rehearsal.of(changes, names, contents);
        return new Blueprint(
                scene.get("title")
                        .map(Value::line)
                        .filter(title -> !title.isEmpty())
                        .orElse(defaultTitle),
                scene.get("dt").map(Value::positive).orElse(DEFAULT_DT),
                scene.get("seed")
                        .map(seed -> seed.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(DEFAULT_SEED),
                scene.get("gravity").map(Value::vector).orElse(new Vec2(0, 0)),
                scene.get("drag").map(Value::notNegative).orElse(0.0),
                Laws.read(scene, layout.bounds()),
                contents,
                changes,
                viewSettings(layout));
    }

    private ViewSettings viewSettings(Layout layout) {
        boolean hasColors = Stream.of(balls, fills, emitters, List.of(click))
                .flatMap(List::stream)
                .anyMatch(item -> item.has("color"));
        ViewSettings settings = ViewReader.read(view, hasColors);
        return view.has("click") ? settings.withClick(ballReader.read(click, layout)) : settings;
    }

    /** What each name stands for. No two things share one. */
    private Map<String, Kind> names() {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        Map<String, Place> places = new HashMap<>();
        claimNames(balls, Kind.BALL, kinds, places);
        claimNames(fills, Kind.GROUP, kinds, places);
        claimNames(shapes, Kind.SHAPE, kinds, places);
        claimNames(emitters, Kind.EMITTER, kinds, places);
        claimNames(List.of(click), Kind.GROUP, kinds, places);
        return kinds;
    }

    private static void claimNames(List<Section> items, Kind kind, Map<String, Kind> kinds, Map<String, Place> places) {
        items.stream().flatMap(item -> item.get("name").stream()).forEachOrdered(name -> {
            String text = name.text("a word");
            Place first = places.put(text, name.node().place());
            if (first != null) {
                throw name.error("the name " + Words.quote(text) + " is taken, at " + first + "; choose another");
            }
            kinds.put(text, kind);
        });
    }

    private Contents contents(List<Fill> unplaced, Layout layout) {
        List<Contents.Placed<Fill>> placedFills = new ArrayList<>();
        for (int i = 0; i < fills.size(); i++) {
            placedFills.add(
                    Contents.Placed.of(fills.get(i), FillReader.laidOut(unplaced.get(i), fills.get(i), layout)));
        }
        return new Contents(
                layout.bounds(),
                placed(shapes, shape -> ShapeReader.read(shape, layout)),
                placed(balls, ball -> ballReader.read(ball, layout)),
                placedFills,
                placed(emitters, emitter -> Source.read(emitter, ballReader, layout)));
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

    private static <T> List<Contents.Placed<T>> placed(List<Section> items, Function<Section, T> reader) {
        return items.stream()
                .map(item -> Contents.Placed.of(item, reader.apply(item)))
                .toList();
    }
}
