package dev.carom.scenes.internal.load;

import dev.carom.Vec2;
import dev.carom.scenes.ViewSettings;
import dev.carom.scenes.internal.readers.BallReader;
import dev.carom.scenes.internal.readers.ViewReader;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The note in which a checkpoint keeps the part of a scene that is not in its world: the title, step and view. */
public final class SceneNote {
    public static final String NAME = "scene";

    static final List<String> KEYS = List.of("title", "dt", "view");

    private SceneNote() {}

    /** What the view takes from the rest of the scene is worked out, so that the text stands alone. */
    public static String text(CheckedScene scene, UnaryOperator<String> spritePaths) {
        YamlMapping keys = scene.keys().mapping("view", ViewReader.KEYS);
        Map<String, String> view = YamlText.entries(keys.asValue().node());
        view.put("color_by", YamlText.of(scene.view().colorBy().name().toLowerCase(Locale.ROOT)));
        scene.view().region().ifPresent(region -> view.put("region", text(region)));
        if (keys.has("click")) view.put("click", click(ViewReader.click(keys), scene, spritePaths));
        return "{\"title\": %s, \"dt\": %s, \"view\": %s}"
                .formatted(YamlText.of(scene.title()), YamlText.of(scene.dt()), YamlText.mapping(view));
    }

    private static String text(ViewSettings.Rectangle region) {
        Vec2 min = new Vec2(region.minX(), region.minY());
        Vec2 max = new Vec2(region.maxX(), region.maxY());
        return "{\"min\": %s, \"max\": %s}".formatted(YamlText.of(min), YamlText.of(max));
    }

    private static String click(YamlMapping click, CheckedScene scene, UnaryOperator<String> spritePaths) {
        YamlMapping material = scene.keys().mapping("material", BallReader.MATERIAL_KEYS);
        Map<String, String> ball = new LinkedHashMap<>();
        for (String key : BallReader.SHARED_KEYS) {
            click.get(key).or(() -> material.get(key)).ifPresent(value -> ball.put(key, YamlText.of(value.node())));
        }
        click.get("sprite")
                .map(scene.files()::sprite)
                .ifPresent(sprite -> ball.put("sprite", YamlText.of(spritePaths.apply(sprite))));
        return YamlText.mapping(ball);
    }
}
