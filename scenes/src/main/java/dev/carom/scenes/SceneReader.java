package dev.carom.scenes;

import dev.carom.Bounds;
import dev.carom.CollisionMode;
import dev.carom.Vec2;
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
                    List.of("collisions", "attraction", "scaling"),
                    NAMED_LISTS,
                    List.of("events", "view"))
            .flatMap(List::stream)
            .toList();

    static final double DEFAULT_DT = 1.0 / 60;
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
        long seed = scene.get("seed")
                .map(value -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                .orElse(DEFAULT_SEED);
        Fills crowds = Fills.read(scene, fills, ballReader, ballsInFills, seed);
        Layout layout = new Layout(crowds.scale(), bounds(crowds));
        Laws laws = Laws.read(scene, layout.bounds());
        if (laws.collisions() != CollisionMode.NONE) crowds.files().forEach(FileFill::requireRoom);
        Contents contents = contents(crowds, layout);
        // Balls from a file may have any name.
        if (crowds.files().findAny().isEmpty()) ViewReader.checkNames(view, names);
        List<Change> changes = new EventReader(names, layout, ballReader.sprites()).read(scene);
        Rehearsal.of(changes, names, contents);
        return new Blueprint(
                scene.get("title")
                        .map(Value::line)
                        .filter(title -> !title.isEmpty())
                        .orElse(defaultTitle),
                scene.get("dt").map(Value::positive).orElse(DEFAULT_DT),
                seed,
                scene.get("gravity").map(Value::vector).orElse(new Vec2(0, 0)),
                scene.get("drag").map(Value::notNegative).orElse(0.0),
                laws,
                contents,
                changes,
                viewSettings(crowds, layout));
    }

    private ViewSettings viewSettings(Fills crowds, Layout layout) {
        boolean hasColors = Stream.of(balls, fills, emitters, List.of(click))
                .flatMap(List::stream)
                .anyMatch(item -> item.has("color"));
        ViewSettings settings = ViewReader.read(view, hasColors || crowds.haveColors(), layout);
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

    private Contents contents(Fills crowds, Layout layout) {
        Stream<String> notes = Stream.concat(
                crowds.notes(layout.bounds()), ParticleScene.notes(scene.whole().node()).stream());
        return new Contents(
                layout.bounds(),
                placed(shapes, shape -> ShapeReader.read(shape, layout)),
                placed(balls, ball -> ballReader.read(ball, layout)),
                crowds.laidOut(layout),
                placed(emitters, emitter -> Source.read(emitter, ballReader, layout)),
                notes.toList());
    }

    private @Nullable Bounds bounds(Fills crowds) {
        double area = 0;
        for (Section ball : balls) area += BallReader.area(ball);
        double covered = crowds.addArea(area);
        return scene.get("bounds")
                .map(value -> BoundsReader.read(value, crowds.scale(), covered))
                .orElse(null);
    }

    private static <T> List<Contents.Placed<T>> placed(List<Section> items, Function<Section, T> reader) {
        return items.stream()
                .map(item -> Contents.Placed.of(item, reader.apply(item)))
                .toList();
    }
}
