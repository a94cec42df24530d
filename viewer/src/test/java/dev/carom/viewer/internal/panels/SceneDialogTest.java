package dev.carom.viewer.internal.panels;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.scenes.Scene;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PFont;

class SceneDialogTest {
    @ParameterizedTest
    @ValueSource(doubles = {SceneDialog.MIN_COLUMN, SceneDialog.COLUMN - 1, SceneDialog.COLUMN})
    void noBuiltInTitleIsCutShort(double columnWidth) throws Exception {
        Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        try (InputStream file = PFont.class.getResourceAsStream("/font/ProcessingSansPro-Regular.ttf")) {
            PanelGraphics g = new PanelGraphics(graphics, Font.createFont(Font.TRUETYPE_FONT, file), Theme.DARK, "");
            for (String name : Scene.builtIns()) {
                String title = Scene.load(name).title();
                assertEquals(title, String.join(" ", SceneDialog.lines(g, title, columnWidth)));
            }
        }
    }
}
