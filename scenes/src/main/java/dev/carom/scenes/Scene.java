package dev.carom.scenes;

import dev.carom.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A world as a scene file describes it, with its time step and how to show it. Immutable, and safe to share between
 * threads.
 *
 * <pre>{@code
 * Scene scene = Scene.load("gas").with("bounds.edges", "periodic").withBalls(1_000_000);
 * try (World world = scene.newWorld()) {
 *     for (int step = 0; step < 600; step++) world.step(scene.dt());
 * }
 * }</pre>
 *
 * <p>Loading checks only that the file is sound YAML. Its keys are checked together with all overrides when the scene
 * is first used, so {@link #title}, {@link #dt}, {@link #view} and {@link #newWorld} may throw {@link SceneException}.
 */
public final class Scene {
    private final String defaultTitle;
    private final Sprites sprites;
    private final Node written;
    private final List<Setting> settings;
    private final OptionalInt balls;
    /** Threads that race to read the scene get equal results, so either may be kept. */
    private volatile @Nullable Blueprint blueprint;

    private Scene(String defaultTitle, Sprites sprites, Node written, List<Setting> settings, OptionalInt balls) {
        this.defaultTitle = defaultTitle;
        this.sprites = sprites;
        this.written = written;
        this.settings = settings;
        this.balls = balls;
    }

    /**
     * A built-in scene, or else the file at that path. For a file with a built-in's name, write {@code ./gas}.
     *
     * @throws SceneException if there is no such scene, or it is not YAML
     */
    public static Scene load(String builtInNameOrPath) {
        boolean builtIn = BuiltIns.NAMES.contains(builtInNameOrPath);
        String text = builtIn ? BuiltIns.text(builtInNameOrPath) : SceneFile.read(builtInNameOrPath);
        Node written = Yaml.parse(text, new Place(builtInNameOrPath, 1, 1));
        Path file = Path.of(builtInNameOrPath);
        Sprites sprites = new Sprites(builtIn ? null : file.toAbsolutePath().getParent());
        return new Scene(String.valueOf(file.getFileName()), sprites, written, List.of(), OptionalInt.empty());
    }

    /** The names of the built-in scenes. */
    public static List<String> builtIns() {
        return BuiltIns.NAMES;
    }

    /**
     * A built-in scene's file, comments and all, to start one's own from.
     *
     * @throws SceneException if there is none of that name
     */
    public static String builtInText(String name) {
        return BuiltIns.text(name);
    }

    /**
     * The same scene with one key overridden, as by {@code --set key=value}. Overrides are made in the order given.
     *
     * @param key words joined by dots, such as {@code bounds.edges}; an item of a list goes by its number, as in {@code
     *     fill.0.radius}, or by its name, as in {@code cue.velocity}
     * @param value as in a file, such as {@code [0, -10]}; {@code null} as text brings back the key's default
     */
    public Scene with(String key, String value) {
        List<Setting> longer = new ArrayList<>(settings);
        longer.add(new Setting(key, value));
        return new Scene(defaultTitle, sprites, written, List.copyOf(longer), balls);
    }

    /**
     * The same scene with exactly that many balls in its fills, as by {@code --balls}. Bounds, regions, positions and
     * shapes grow with the square root of the number, so that the balls are as crowded as before. This is done
     * after all overrides, whatever the order of the calls. A scene with no fill refuses it when it is used.
     *
     * @throws SceneException if the number is below 1
     */
    public Scene withBalls(int count) {
        if (count < 1) throw new SceneException("--balls must be at least 1, but is " + count);
        return new Scene(defaultTitle, sprites, written, settings, OptionalInt.of(count));
    }

    /** One line that says what the scene is; the file's name if it has none. */
    public String title() {
        return blueprint().title();
    }

    /** The time step to run it with. */
    public double dt() {
        return blueprint().dt();
    }

    /** How to show it. */
    public ViewSettings view() {
        return blueprint().view();
    }

    /** A new world at the scene's start, the same each time. The caller closes it. */
    public World newWorld() {
        return newWorld(builder -> {});
    }

    /**
     * A new world at the scene's start. The caller closes it.
     *
     * @param tuning has the last word on the builder, to choose threads or a broadphase; what the builder refuses of it
     *     is thrown as it is, as an {@link IllegalArgumentException}
     */
    public World newWorld(Consumer<World.Builder> tuning) {
        List<String> options = new ArrayList<>();
        for (Setting setting : settings) options.add(setting.toString());
        balls.ifPresent(count -> options.add("--balls " + count));
        return blueprint().build(tuning, options);
    }

    private Blueprint blueprint() {
        Blueprint read = blueprint;
        if (read == null) {
            Node root = written;
            for (Setting setting : settings) root = setting.applyTo(root);
            read = new SceneReader(root, sprites).read(defaultTitle, balls);
            blueprint = read;
        }
        return read;
    }
}
