package dev.carom.scenes.internal.load;

import dev.carom.Bounds;
import dev.carom.CollisionMode;
import dev.carom.Vec2;
import dev.carom.scenes.ViewSettings;
import dev.carom.scenes.internal.events.EventDryRun;
import dev.carom.scenes.internal.events.EventReader;
import dev.carom.scenes.internal.events.SceneEvent;
import dev.carom.scenes.internal.readers.BallReader;
import dev.carom.scenes.internal.readers.BoundsReader;
import dev.carom.scenes.internal.readers.FileFill;
import dev.carom.scenes.internal.readers.FillReader;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.Interactions;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.readers.NameKind;
import dev.carom.scenes.internal.readers.SceneContents;
import dev.carom.scenes.internal.readers.SceneEmitter;
import dev.carom.scenes.internal.readers.SceneFills;
import dev.carom.scenes.internal.readers.ShapeReader;
import dev.carom.scenes.internal.readers.ViewReader;
import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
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
public final class SceneReader {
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

    private final YamlMapping scene;
    private final List<YamlMapping> balls;
    private final List<YamlMapping> fills;
    private final List<YamlMapping> shapes;
    private final List<YamlMapping> emitters;
    private final YamlMapping view;
    private final YamlMapping click;
    private final BallReader ballReader;

    public SceneReader(Node root, InputFiles sprites) {
        scene = new YamlValue("a scene", root).mapping(KEYS);
        balls = scene.mappings("balls", "a ball", BallReader.KEYS);
        fills = scene.mappings("fill", "a fill", FillReader.KEYS);
        shapes = scene.mappings("shapes", "a shape", ShapeReader.KEYS);
        emitters = scene.mappings("emitters", "an emitter", SceneEmitter.KEYS);
        view = scene.mapping("view", ViewReader.KEYS);
        click = view.mapping("click", BallReader.SHARED_KEYS);
        ballReader = new BallReader(scene.mapping("material", BallReader.MATERIAL_KEYS), sprites);
    }

    /** With a number of balls, the fills and the layout are scaled to it. */
    public NewScene read(String defaultTitle, OptionalInt ballsInFills) {
        Map<String, NameKind> names = names();
        long seed = scene.get("seed")
                .map(value -> value.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE))
                .orElse(DEFAULT_SEED);
        SceneFills crowds = SceneFills.read(scene, fills, ballReader, ballsInFills, seed);
        LayoutReader layout = new LayoutReader(crowds.scale(), bounds(crowds));
        Interactions laws = Interactions.read(scene, layout.bounds());
        if (laws.collisions() != CollisionMode.NONE) crowds.files().forEach(FileFill::requireRoom);
        SceneContents contents = contents(crowds, layout);
        // Balls from a file may have any name.
        if (crowds.files().findAny().isEmpty()) ViewReader.checkNames(view, names);
        List<SceneEvent> changes = new EventReader(names, layout, ballReader.sprites()).read(scene);
        EventDryRun.of(changes, names, contents);
        return new NewScene(
                scene.get("title")
                        .map(YamlValue::line)
                        .filter(title -> !title.isEmpty())
                        .orElse(defaultTitle),
                scene.get("dt").map(YamlValue::positive).orElse(DEFAULT_DT),
                seed,
                scene.get("gravity").map(YamlValue::vector).orElse(new Vec2(0, 0)),
                scene.get("drag").map(YamlValue::notNegative).orElse(0.0),
                laws,
                contents,
                changes,
                viewSettings(crowds, layout));
    }

    private ViewSettings viewSettings(SceneFills crowds, LayoutReader layout) {
        boolean hasColors = Stream.of(balls, fills, emitters, List.of(click))
                .flatMap(List::stream)
                .anyMatch(item -> item.has("color"));
        ViewSettings settings = ViewReader.read(view, hasColors || crowds.haveColors(), layout);
        return view.has("click") ? settings.withClick(ballReader.read(click, layout)) : settings;
    }

    /** What each name stands for. No two things share one. */
    private Map<String, NameKind> names() {
        Map<String, NameKind> kinds = new LinkedHashMap<>();
        Map<String, SourceLocation> places = new HashMap<>();
        claimNames(balls, NameKind.BALL, kinds, places);
        claimNames(fills, NameKind.GROUP, kinds, places);
        claimNames(shapes, NameKind.SHAPE, kinds, places);
        claimNames(emitters, NameKind.EMITTER, kinds, places);
        claimNames(List.of(click), NameKind.GROUP, kinds, places);
        return kinds;
    }

    private static void claimNames(List<YamlMapping> items, NameKind kind, Map<String, NameKind> kinds, Map<String, SourceLocation> places) {
        items.stream().flatMap(item -> item.get("name").stream()).forEachOrdered(name -> {
            String text = name.text("a word");
            SourceLocation first = places.put(text, name.node().place());
            if (first != null) {
                throw name.error("the name " + Messages.quote(text) + " is taken, at " + first + "; choose another");
            }
            kinds.put(text, kind);
        });
    }

    private SceneContents contents(SceneFills crowds, LayoutReader layout) {
        Stream<String> notes = Stream.concat(
                crowds.notes(layout.bounds()), ParticleScene.notes(scene.asValue().node()).stream());
        return new SceneContents(
                layout.bounds(),
                placed(shapes, shape -> ShapeReader.read(shape, layout)),
                placed(balls, ball -> ballReader.read(ball, layout)),
                crowds.laidOut(layout),
                placed(emitters, emitter -> SceneEmitter.read(emitter, ballReader, layout)),
                notes.toList());
    }

    private @Nullable Bounds bounds(SceneFills crowds) {
        double area = 0;
        for (YamlMapping ball : balls) area += BallReader.area(ball);
        double covered = crowds.addArea(area);
        return scene.get("bounds")
                .map(value -> BoundsReader.read(value, crowds.scale(), covered))
                .orElse(null);
    }

    private static <T> List<SceneContents.Located<T>> placed(List<YamlMapping> items, Function<YamlMapping, T> reader) {
        return items.stream()
                .map(item -> SceneContents.Located.of(item, reader.apply(item)))
                .toList();
    }
}
