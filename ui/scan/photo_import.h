#pragma once

#include "core/scan/scan.h"
#include "ui/commands/commands.h"
#include "ui/files/opener.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Reads a puzzle from a picture that the user opens, pastes or drops. The board changes only after
/// the user has checked and accepted the puzzle.
class PhotoImport : public QObject {
    Q_OBJECT

public:
    PhotoImport(Opener& opener, Commands& commands, Notifier& notifier, QWidget* window,
                QObject* parent);

private:
    struct Result {
        OpenedPhoto opened;
        ScanResult scan;
    };

    void chooseFile();
    void readFile(const QString& path);
    void read(const std::function<OpenedPhoto()>& open, const QString& name);
    void show(const Result& result, const QString& name);
    void review(const std::shared_ptr<const Photo>& photo, const std::optional<Scan>& scan,
                const QString& name);

    Opener* opener_;
    Notifier* notifier_;
    QWidget* window_;
    Job<Result> reading_;
};

} // namespace lowbit
