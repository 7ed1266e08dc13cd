#pragma once

#include "core/scan/photo.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for a picture that could not be read.
class ScanText {
    Q_DECLARE_TR_FUNCTIONS(ScanText)

public:
    static QString describe(const PhotoError& error) {
        const QString cause =
            std::array{tr("reading pictures needs OpenCV, which this Lowbit was built or installed "
                          "without"),
                       tr("the file cannot be opened"),
                       tr("it is not a kind of picture that Lowbit knows; save it as JPEG or PNG"),
                       tr("the picture is damaged"),
                       tr("a picture may have at most %1 megapixels and %2 MB")
                           .arg(mostMegapixels)
                           .arg(mostPictureMegabytes)}
                .at(static_cast<std::size_t>(error.kind));
        return error.detail.isEmpty() ? cause : tr("%1 (%2)").arg(cause, error.detail);
    }
};

} // namespace lowbit
