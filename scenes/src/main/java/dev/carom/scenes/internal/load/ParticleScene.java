package dev.carom.scenes.internal.load;

import static dev.carom.scenes.internal.yaml.YamlNodes.with;

import dev.carom.internal.util.NumberText;
import dev.carom.scenes.internal.particles.ParticleReader;
import dev.carom.Attraction;
import dev.carom.Bounds;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.scenes.internal.particles.DefaultTiming;
import dev.carom.scenes.internal.particles.EdgeNames;
import dev.carom.scenes.internal.particles.FileNote;
import dev.carom.scenes.internal.particles.Particles;
import dev.carom.scenes.internal.readers.FileFill;
import dev.carom.scenes.internal.readers.FillReader;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.Interactions;
import dev.carom.scenes.internal.readers.ViewReader;
import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlParser;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The scene that a particle file stands for. It is ordinary nodes, so that overrides work on it as on any other. */
public final class ParticleScene {
    /** As the course that the format comes from has it. */
    private static final String G = "6.67e-11";

    private static final int STEPS_OF_TRAIL = 400;
    private static final int MOST_BODIES_WITH_TRAILS = 50;

    private final Node.Mapping root;
    private final YamlMapping scene;
    private final YamlMapping fill;
    private final Particles file;

    private ParticleScene(Node.Mapping root, YamlMapping scene, YamlMapping fill) {
        this.root = root;
        this.scene = scene;
        this.fill = fill;
        file = FileFill.file(fill, new InputFiles(null));
    }

    /** Empty if it is no particle file, and then the stream is where it was. */
    static Optional<Node> read(String name, BufferedInputStream in) throws IOException {
        return ParticleReader.read(name, in, 0).map(ParticleScene::nodes);
    }

    private static Node nodes(Particles file) {
        String keys = switch (file.format()) {
            case UNIVERSE ->
                "{collisions: none, attraction: {G: " + G + "}, view: {trails: "
                        + (file.count() <= MOST_BODIES_WITH_TRAILS ? STEPS_OF_TRAIL : 0) + "}}";
            // Their colours are chosen for a white page, and many are black.
            case HARD_DISCS -> "{view: {background: white}}";
            default -> "{}";
        };
        return withFile(with(parse(keys, file), "bounds", bounds(file)), emptyMapping(file), List.of(), file);
    }

    private static Node bounds(Particles file) {
        return file.bounds()
                .map(box -> parse(text(box), file))
                .orElse(new Node.Scalar(SourceLocation.ofFile(file.name()), "null", false));
    }

    private static String text(Bounds box) {
        String edges = Arrays.stream(Side.values())
                .map(side -> side.name().toLowerCase(Locale.ROOT) + ": " + EdgeNames.word(box.edge(side)))
                .collect(Collectors.joining(", "));
        return "{min: [" + NumberText.exact(box.minX()) + ", " + NumberText.exact(box.minY()) + "], max: ["
                + NumberText.exact(box.maxX()) + ", " + NumberText.exact(box.maxY()) + "], edges: {" + edges + "}}";
    }

    /** Adds the step and the playback speed, which depend on the overrides. Any other scene is left as it is. */
    public static Node completed(Node root) {
        return of(root).map(ParticleScene::completed).orElse(root);
    }

    /** What was assumed of a completed scene, beyond its balls. */
    static List<String> notes(Node root) {
        return of(root).map(ParticleScene::notes).orElse(List.of());
    }

    private static Optional<ParticleScene> of(Node root) {
        if (!(root instanceof Node.Mapping mapping) || loaded(root).isEmpty()) return Optional.empty();
        YamlMapping scene = new YamlValue("a scene", root).mapping(SceneReader.KEYS);
        return Optional.of(new ParticleScene(
                mapping,
                scene,
                scene.mappings("fill", "a fill", FillReader.KEYS).get(0)));
    }

    private static Optional<Particles> loaded(Node root) {
        return child(root, "fill")
                .flatMap(fills -> fills instanceof Node.Sequence list
                        ? list.items().stream().findFirst()
                        : Optional.empty())
                .flatMap(first -> child(first, "file"))
                .flatMap(node -> node instanceof Node.Particles it ? Optional.of(it.file()) : Optional.empty());
    }

    private Node completed() {
        DefaultTiming pace = pace();
        List<YamlValue> fills = scene.require("fill", "[]").items("a fill");
        List<Node> others = fills.stream().skip(1).map(YamlValue::node).toList();
        Node done = withFile(root, fill.asValue().node(), others, file);
        // Another frame may have another box.
        if (child(root, "bounds").equals(loaded(root).map(ParticleScene::bounds))) {
            done = with(done, "bounds", bounds(file));
        }
        if (!scene.has("dt"))
            done = with(done, "dt", parse(pace.dt() == 1.0 / 60 ? "1/60" : NumberText.exact(pace.dt()), file));
        YamlMapping view = scene.mapping("view", ViewReader.KEYS);
        if (view.has("speed")) return done;
        Node keys = child(root, "view").filter(node -> !node.isNothing()).orElse(emptyMapping(file));
        return with(done, "view", with(keys, "speed", parse(NumberText.exact(pace.speed()), file)));
    }

    private DefaultTiming pace() {
        Optional<Attraction> attraction = scene.get("attraction").map(Interactions::attraction);
        Vec2 gravity = scene.get("gravity").map(YamlValue::vector).orElse(new Vec2(0, 0));
        return attraction
                .flatMap(law -> DefaultTiming.ofOrbits(file, law.g(), Math.max(law.softening(), law.minDistance())))
                .orElseGet(() -> DefaultTiming.ofCollisions(
                        file,
                        Math.sqrt(gravity.x() * gravity.x() + gravity.y() * gravity.y()),
                        fill.get("temperature").map(YamlValue::notNegative).orElse(Double.NaN)));
    }

    private List<String> notes() {
        List<String> assumed = new ArrayList<>();
        if (isOwn(scene.get("attraction").flatMap(law -> child(law.node(), "G")))) assumed.add("G = " + G);
        if (isOwn(child(root, "collisions"))) assumed.add("no collisions");
        if (file.bounds().isEmpty() && !scene.has("bounds")) assumed.add("an open plane");
        boolean ownStep = isOwn(child(root, "dt"));
        if (ownStep) assumed.add("a step of " + scene.require("dt", "1").text("a number"));
        Optional<YamlValue> speed = scene.mapping("view", ViewReader.KEYS).get("speed");
        if (isOwn(speed.map(YamlValue::node))) {
            assumed.add("playback at " + NumberText.exact(speed.orElseThrow().number()) + " for each second");
        }
        List<FileNote> notes = new ArrayList<>();
        if (!assumed.isEmpty())
            notes.add(FileNote.of("assumed " + Messages.joinWithAnd(assumed) + "; --set changes any of these"));
        DefaultTiming pace = pace();
        if (ownStep && pace.finestDt() < pace.dt()) {
            notes.add(FileNote.warning("the closest orbits are followed roughly; --dt "
                    + NumberText.exact(pace.finestDt()) + " follows them well"));
        }
        return notes.stream().map(note -> note.about(file.name())).toList();
    }

    private static boolean isOwn(Optional<Node> node) {
        return node.filter(it -> !it.place().isOverride()).isPresent();
    }

    private static Node withFile(Node root, Node first, List<Node> others, Particles file) {
        List<Node> fills = new ArrayList<>(others);
        fills.add(0, with(first, "file", new Node.Particles(root.place(), file)));
        return with(root, "fill", new Node.Sequence(root.place(), fills));
    }

    private static Optional<Node> child(Node parent, String key) {
        if (!(parent instanceof Node.Mapping mapping)) return Optional.empty();
        return Optional.ofNullable(mapping.entries().get(key)).map(Node.Entry::value);
    }

    private static Node emptyMapping(Particles file) {
        return parse("{}", file);
    }

    private static Node parse(String text, Particles file) {
        return YamlParser.parse(text, SourceLocation.ofFile(file.name()));
    }
}
