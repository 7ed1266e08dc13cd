#pragma once

#include "ui/document/draft.h"
#include "ui/files/file_dialogs.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// One save, from the request to its end, with the questions that keep it from losing anything.
///
/// It works on its own copy of the contents and knows nothing of the document, so whatever is
/// opened or typed in the meantime cannot reach the file. It ends with exactly one of its last
/// three signals.
class SaveOperation : public QObject {
    Q_OBJECT

public:
    SaveOperation(Contents contents, QWidget* window, QObject* parent);

    void save();
    void saveAs();

    /// Whether it is at work, and not waiting for an answer.
    bool isWorking() const { return working_; }

signals:
    void workingChanged();
    void saved(const lowbit::Storage& storage);
    void failed(const QString& message);
    void cancelled();

private:
    struct Target {
        QString path;
        std::optional<Layout> layout;
        bool checkFile = false; ///< Nobody has agreed yet to replace whatever is there.
    };

    struct Plan {
        std::optional<Draft> draft;
        bool changedOnDisk = false;
    };

    struct Written {
        std::optional<QString> error;
        std::size_t fingerprint = 0;
    };

    void chooseTarget(std::optional<Layout> suggestion);
    std::optional<Layout> layoutOf(const SaveChoice& choice) const;
    void prepare(const Target& target);
    void confirmOverwrite(const Target& target, const std::optional<Draft>& draft);
    void confirmLosses(const Target& target, const std::optional<Draft>& draft);
    void write(const Target& target, const QByteArray& bytes);
    void setWorking(bool working);
    Storage storageAfter(const Target& target, std::size_t fingerprint) const;
    void ask(const QString& text, const std::vector<Reply>& replies);
    QString describeLosses(const Draft& draft) const;

    Contents contents_;
    QWidget* window_;
    bool working_ = false;
    Job<Plan> planning_;
    Job<Written> writing_;
};

} // namespace lowbit
