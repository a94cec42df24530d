package dev.carom.scenes.internal.load;

import dev.carom.internal.util.NumberText;
import dev.carom.Checkpoint;
import dev.carom.CheckpointException;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.ViewSettings;
import dev.carom.scenes.internal.events.EventText;
import dev.carom.scenes.internal.events.SceneEvent;
import dev.carom.scenes.internal.readers.BallReader;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.readers.ViewReader;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlParser;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A run to resume from a checkpoint, with the overrides that a running world can take. */
public final class ResumedScene implements CheckedScene {
    private final String file;
    private final Checkpoint checkpoint;
    private final InputFiles sprites;
    private final boolean dropsCode;
    private final CheckpointOverrides overrides;
    private final Node root;
    private final String title;
    private final double dt;
    private final ViewSettings view;
    private final List<SceneEvent> changes;

    public ResumedScene(String file, Checkpoint checkpoint, InputFiles sprites, List<KeyOverride> settings, boolean dropsCode) {
        this.file = file;
        this.checkpoint = Internals.withSprites(checkpoint, old -> sprites.find(old).orElse(old));
        this.sprites = sprites;
        this.dropsCode = dropsCode;
        overrides = new CheckpointOverrides(settings);
        SourceLocation place = new SourceLocation(file + " (its scene)", 1, 1);
        root = overrides.applyToSaved(
                YamlParser.parse(checkpoint.note(SceneNote.NOTE).orElse(""), place));
        YamlMapping scene = new YamlValue("a scene", root).mapping(SceneNote.KEYS);
        title = scene.get("title")
                .map(YamlValue::line)
                .filter(line -> !line.isEmpty())
                .orElseGet(() -> String.valueOf(Path.of(file).getFileName()));
        dt = scene.get("dt").map(YamlValue::positive).orElseGet(this::lastDt);
        view = view(scene, sprites);
        changes = checkpoint.pending().stream()
                .filter(EventText::isEvent)
                .map(pending -> EventText.read(pending, file, sprites))
                .toList();
    }

    /** What a checkpoint refuses is an error in that file. */
    static <T> T checked(String file, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (CheckpointException refusal) {
            throw refused(file, refusal);
        }
    }

    static SceneException refused(String file, CheckpointException refusal) {
        return new SceneException(file + ": " + refusal.getMessage(), refusal);
    }

    private double lastDt() {
        double last = checked(file, checkpoint::dt);
        return last > 0 ? last : SceneReader.DEFAULT_DT;
    }

    private static ViewSettings view(YamlMapping scene, InputFiles sprites) {
        YamlMapping keys = scene.mapping("view", ViewReader.KEYS);
        LayoutReader layout = new LayoutReader(1, null);
        ViewSettings settings = ViewReader.over(ViewSettings.DEFAULT, keys, layout);
        if (!keys.has("click")) return settings;
        BallReader balls = new BallReader(scene.mapping("material", BallReader.MATERIAL_KEYS), sprites);
        return settings.withClick(balls.read(keys.mapping("click", BallReader.SHARED_KEYS), layout));
    }

    /** The title, the step and the view, as they are written after the overrides. */
    public Node root() {
        return root;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public double dt() {
        return dt;
    }

    @Override
    public ViewSettings view() {
        return view;
    }

    @Override
    public List<String> notes() {
        return Stream.concat(lostCode().stream(), lostSprites().stream())
                .map(loss -> "warning: " + file + ": " + loss)
                .toList();
    }

    private Optional<String> lostSprites() {
        List<String> lost = Internals.sprites(checkpoint).stream()
                .filter(sprite -> sprites.find(sprite).isEmpty())
                .toList();
        if (lost.isEmpty()) return Optional.empty();
        return Optional.of("cannot find the sprite " + lost.get(0)
                + (lost.size() > 1 ? ", nor " + NumberText.count(lost.size() - 1, "other") : "")
                + "; to view or render this run, put the pictures beside the checkpoint");
    }

    private Optional<String> lostCode() {
        int actions = checkpoint.pending().size() - changes.size();
        List<String> missing = new ArrayList<>();
        if (checkpoint.hooks() > 0) missing.add(NumberText.count(checkpoint.hooks(), "hook"));
        if (actions > 0) missing.add(NumberText.count(actions, "scheduled action"));
        if (missing.isEmpty()) return Optional.empty();
        return Optional.of("the program that saved this had " + String.join(" and ", missing)
                + ", and a file cannot hold code; "
                + (dropsCode ? "the run goes on without" : "the world steps only once it has been given as many"));
    }

    @Override
    public List<Path> inputs() {
        return List.of();
    }

    @Override
    public World build(Consumer<World.Builder> tuning, List<String> options) {
        World world = checked(file, () -> (dropsCode ? checkpoint.withoutCode() : checkpoint).newWorld(tuning));
        try {
            for (SceneEvent change : changes) world.schedule(change.time(), change);
            overrides.applyTo(world, root, sprites);
            return world;
        } catch (RuntimeException | Error failure) {
            world.close();
            throw failure;
        }
    }
}
