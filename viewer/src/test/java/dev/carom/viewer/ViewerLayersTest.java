package dev.carom.viewer;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewerLayersTest {
    /** From the bottom up. The packages of one layer do not use each other. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("files", "tools", "raster", "video"),
            List.of("gauges"),
            List.of("panels", "frame"),
            List.of("paint", "playback"),
            List.of("window"));

    @Test
    void eachPackageUsesOnlyTheLayersBelowIt() {
        LayeredArchitecture rule = layeredArchitecture().consideringOnlyDependenciesInLayers();
        rule = rule.layer("api").definedBy("dev.carom.viewer").whereLayer("api").mayNotBeAccessedByAnyLayer();
        List<String> above = new ArrayList<>(List.of("api"));
        for (int level = LAYERS.size() - 1; level >= 0; level--) {
            for (String name : LAYERS.get(level)) {
                rule = rule.layer(name).definedBy("dev.carom.viewer.internal." + name);
                rule = rule.whereLayer(name).mayOnlyBeAccessedByLayers(above.toArray(String[]::new));
            }
            above.addAll(LAYERS.get(level));
        }
        rule.ensureAllClassesAreContainedInArchitecture()
                .check(new ClassFileImporter()
                        .importUrl(Viewer.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()));
    }
}
