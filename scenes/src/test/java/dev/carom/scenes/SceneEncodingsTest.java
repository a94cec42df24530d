package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.World;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneEncodingsTest extends WithSceneFiles {
    private static final String TITLE = "Café – 5 €";
    private static final String TEXT =
            "# ½ a diameter\ntitle: " + TITLE + "\nballs:\n  - at: [1.5, 2]\n    radius: 3\n";

    private static void assertReadRight(Scene scene) {
        assertEquals(TITLE, scene.title());
        try (World world = scene.newWorld()) {
            assertEquals(1.5, world.ball(0).x());
            assertEquals(3, world.ball(0).radius());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void unicodeIsReadByItsByteOrderMark(String encoding) {
        assertReadRight(scene(("\uFEFF" + TEXT).getBytes(Charset.forName(encoding))));
    }

    @Test
    void windows1252AndUtf8NeedNoByteOrderMark() {
        assertReadRight(scene(TEXT.getBytes(Charset.forName("windows-1252"))));
        assertReadRight(scene(TEXT.getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", " \t\n"})
    void anyLineEndingIsReadAndCounted(String ending) {
        assertReadRight(scene(TEXT.replace("\n", ending)));
        assertStartsWith(
                "s.yaml:5:13: ", refusal(() -> scene(TEXT.replace("3", "-3").replace("\n", ending))));
    }

    @Test
    void harmlessTabsAndMarkersAreRead() {
        assertReadRight(scene(TEXT.replace(": ", ":\t").replace(", ", ",\t") + "\t\n\t# the end\n"));
        assertReadRight(scene(TEXT.replace("  ", "\u00A0\u00A0")));
        assertReadRight(scene("%YAML 1.2\n---\n" + TEXT + "---\n"));
        assertReadRight(scene(TEXT + "\u001A"));
    }

    @Test
    void jsonIsReadWithTabsOrWithNoSpaceAtAll() {
        String json = "{\n\t\"title\":\t\"Caf\\u00e9 – 5 €\",\n\t\"balls\":[\n\t\t{\"at\":[15E-1,2],\"radius\":3}]\n}";
        assertReadRight(scene(json));
        assertReadRight(scene(json.replaceAll("[\t\n]", "")));
    }

    @Test
    void charactersOfTwoUnitsAreReadWhereverTheyFall() {
        String balls = "\uD83C\uDFB1".repeat(70_000);
        assertEquals(balls, scene("title: " + balls).title());
        assertEquals(balls, scene("title:  " + balls).title());
    }

    @Test
    void theLocaleChangesNothing() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertReadRight(scene(TEXT + "    color: IVORY\nbounds: {min: [-9, -9], max: [9, 9], edges: PERIODIC}"));
        } finally {
            Locale.setDefault(usual);
        }
    }

    /** The YAML library's own limit is 3 million characters. */
    @Test
    void aLongListOfBallsInFourMegabytesIsRead() {
        StringBuilder text = new StringBuilder("balls:\n");
        for (int i = 0; i < 10_000; i++) {
            text.append("  - {at: [" + i % 40 + ", " + i / 40 + "], radius: 0.25, mass: " + (i + 1) + "}");
            text.append(" # " + "-".repeat(350) + "\n");
        }
        try (World world = scene(text.toString()).newWorld()) {
            assertEquals(10_000, world.count());
            assertEquals(249, world.ball(9_999).y());
            assertEquals(10_000, world.ball(9_999).mass());
        }
    }
}
