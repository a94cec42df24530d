package dev.carom.scenes.internal.readers;

import dev.carom.Bounds;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.scenes.ImageColors;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.yaml.YamlMapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scene's {@code fill}: the crowds that are placed, and those that are read from files.
 *
 * @param scale what {@code --balls} multiplies the scene's layout by
 * @param inputs the files that were read
 */
public record SceneFills(List<Item> items, double scale, long seed, List<Path> inputs) {
    public static final SceneFills NONE = new SceneFills(List.of(), 1, 0, List.of());

    /** Whether {@code --balls} cuts the same matter finer, where otherwise it makes the layout grow. */
    private static final Map<String, Boolean> DIVIDES_BALLS = Map.of("layout", false, "balls", true);

    /** How the engine starts a message about one of the fills that it was given. */
    private static final Pattern ABOUT_ONE_FILL = Pattern.compile("fill (\\d+): ");

    /** One that has a file places no balls, and keeps its number among the fills. */
    record Item(
            YamlMapping section,
            Fill placed,
            @Nullable FileFill read,
            @Nullable ImageColors image) {}

    /** All but their regions, which must wait for the bounds: those may be sized by the fills' area. */
    public static SceneFills read(YamlMapping scene, List<YamlMapping> fills, BallReader balls, OptionalInt ballsInFills, long seed) {
        int[] written = fills.stream()
                .mapToInt(fill -> fill.has("file") ? 0 : FillReader.count(fill))
                .toArray();
        int[] counts = written;
        double scale = 1;
        boolean divides =
                scene.get("scaling").map(value -> value.choice(DIVIDES_BALLS)).orElse(false);
        if (ballsInFills.isPresent()) {
            requireScalable(scene, fills, written);
            counts = Apportionment.apportion(written, ballsInFills.getAsInt());
            if (!divides) scale = Math.sqrt((double) Apportionment.total(counts) / Apportionment.total(written));
        }
        List<Item> items = new ArrayList<>();
        List<Path> inputs = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            YamlMapping fill = fills.get(i);
            FileFill read = fill.has("file") ? FileFill.read(fill, balls) : null;
            if (read != null) inputs.add(Path.of(read.file().name()).toAbsolutePath());
            Path image = fill.get("image")
                    .map(name -> InputPaths.locate(name, balls.sprites().folder()))
                    .orElse(null);
            if (image != null) inputs.add(image.toAbsolutePath());
            Fill placed = read != null ? Fill.of(0) : FillReader.read(fill, divides ? written[i] : counts[i], balls);
            if (divides) placed = divided(placed, counts[i], fill);
            items.add(new Item(fill, placed, read, image == null ? null : ImageColors.read(image)));
        }
        return new SceneFills(List.copyOf(items), scale, seed, List.copyOf(inputs));
    }

    private static Fill divided(Fill fill, int count, YamlMapping section) {
        return section.asValue().checked(() -> fill.dividedInto(count));
    }

    private static void requireScalable(YamlMapping scene, List<YamlMapping> fills, int[] written) {
        boolean anyFile = fills.stream().anyMatch(fill -> fill.has("file"));
        if (!anyFile && Apportionment.total(written) > 0) return;
        throw new SceneException(scene.asValue().node().place().source() + ": --balls scales a scene's fills, and "
                + (anyFile ? "balls from a file cannot be scaled" : "this one has no fill with any balls")
                + "; leave --balls out, or take a scene such as gas");
    }

    public SceneFills laidOut(LayoutReader layout) {
        List<Item> placed = items.stream()
                .map(item -> item.read() != null
                        ? item
                        : new Item(
                                item.section(),
                                FillReader.laidOut(item.placed(), item.section(), layout),
                                null,
                                item.image()))
                .toList();
        return new SceneFills(placed, scale, seed, inputs);
    }

    public Stream<String> notes(@Nullable Bounds bounds) {
        return IntStream.range(0, items.size())
                .boxed()
                .flatMap(i -> Stream.ofNullable(items.get(i).read()).flatMap(read -> read.notes(i, bounds).stream()));
    }

    public Stream<FileFill> files() {
        return items.stream().flatMap(item -> Stream.ofNullable(item.read()));
    }

    /** Adds what the balls cover to an area, fill by fill: the order of the sum shows in the bounds' last bit. */
    public double addArea(double before) {
        double area = before;
        for (Item item : items)
            area += item.read() != null ? item.read().area() : item.placed().area();
        return area;
    }

    public boolean haveColors() {
        return items.stream().anyMatch(item -> item.image() != null)
                || files().anyMatch(read -> read.file().hasColors());
    }

    /** Balls from files come first, since the others must keep clear of them. */
    void addTo(World world, List<String> options) {
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item.read() == null) continue;
            long own = seed + i;
            int[] ids = SceneContents.Located.of(item.section(), item.read()).addWith(it -> it.addTo(world, own), options);
            if (item.image() != null) item.image().paint(world, ids);
        }
        int next = world.count();
        place(world, options);
        if (items.stream().allMatch(item -> item.image() == null)) return;
        int[] ids = world.ids();
        for (Item item : items) {
            int end = next + item.placed().count();
            if (item.image() != null) item.image().paint(world, Arrays.copyOfRange(ids, next, end));
            next = end;
        }
    }

    private void place(World world, List<String> options) {
        try {
            if (!items.isEmpty()) world.fill(items.stream().map(Item::placed).toArray(Fill[]::new));
        } catch (IllegalArgumentException refusal) {
            Matcher about = ABOUT_ONE_FILL.matcher(String.valueOf(refusal.getMessage()));
            int index = about.lookingAt() ? Integer.parseInt(about.group(1)) : 0;
            throw SceneContents.refused(items.get(index).section().asValue().node().place(), refusal, options);
        }
    }
}
