package shadeverse.e2e.stage;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.HostProcess;

/** One host and one browser serve the whole run, and each test has a stage. JUnit closes what its stores hold. */
final class StageResolver extends TypeBasedParameterResolver<Stage> {
    private static final Namespace NAMESPACE = Namespace.create(StageResolver.class);

    @Override
    public Stage resolveParameter(ParameterContext parameter, ExtensionContext test) {
        Store run = test.getRoot().getStore(NAMESPACE);
        HostProcess host = run.getOrComputeIfAbsent(HostProcess.class);
        Chromium chromium = run.getOrComputeIfAbsent(Chromium.class, key -> new Chromium(), Chromium.class);
        return test.getStore(NAMESPACE)
                .getOrComputeIfAbsent(Stage.class, key -> new Stage(host, chromium), Stage.class);
    }
}
