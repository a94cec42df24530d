package dev.carom.scenes;

import java.util.List;
import java.util.Map;

/** Reads {@code view}. */
final class ViewReader {
    static final List<String> KEYS = List.of("size", "background", "color_by", "speed", "caption", "click");

    private static final Map<String, ColorBy> COLORINGS = Map.of("speed", ColorBy.SPEED, "scene", ColorBy.SCENE);

    private ViewReader() {}

    /** A scene that colours any of its balls is shown in those colours unless it says otherwise. */
    static ViewSettings read(Section view, boolean hasColors) {
        ViewSettings settings = hasColors ? ViewSettings.DEFAULT.withColorBy(ColorBy.SCENE) : ViewSettings.DEFAULT;
        settings = view.apply("size", settings, (it, value) -> it.withSize(size(value).get(0), size(value).get(1)));
        settings = view.apply("background", settings, (it, value) -> it.withBackground(Colors.read(value)));
        settings = view.apply("color_by", settings, (it, value) -> it.withColorBy(value.choice(COLORINGS)));
        settings = view.apply("caption", settings, (it, value) -> it.withCaption(value.line()));
        return view.apply("speed", settings, (it, value) -> it.withSpeed(value.positive()));
    }

    private static List<Integer> size(Value value) {
        return value.pair("width", "height").stream()
                .map(side -> (int) side.whole(1, ViewSettings.LONGEST_SIDE))
                .toList();
    }
}
