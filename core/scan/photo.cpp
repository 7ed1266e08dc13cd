#include "core/scan/photo.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace lowbit {
namespace {

/// Gives access to the plugin. The plugin stays loaded after this object is destroyed.
class VisionPlugin {
public:
    std::optional<PhotoError> error() const {
        if (vision_ != nullptr)
            return std::nullopt;
        // If the file is missing, Qt's message would add nothing.
        return PhotoError{PhotoError::Kind::NoPlugin,
                          loader_.fileName().isEmpty() ? QString() : loader_.errorString()};
    }

    template <typename Source>
    OpenedPhoto open(const Source& source) const {
        if (const auto missing = error())
            return *missing;
        return vision_->open(source);
    }

private:
    QPluginLoader loader_{QCoreApplication::applicationDirPath() + "/../lib/lowbit/vision"};
    const Vision* vision_ = qobject_cast<Vision*>(loader_.instance());
};

} // namespace

std::optional<PhotoError> loadVisionPlugin() {
    return VisionPlugin().error();
}

OpenedPhoto openPhoto(const QString& path) {
    return VisionPlugin().open(path);
}

OpenedPhoto openPhoto(const QImage& image) {
    return VisionPlugin().open(image);
}

} // namespace lowbit
