#include "ui/files/saver.h"

namespace lowbit {

Saver::Saver(Document& document, Notifier& notifier, QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), notifier_(&notifier), window_(window) {}

void Saver::start(void (SaveOperation::*begin)()) {
    const Document::Id id = document_->id();
    if (isSaving()) {
        afterSaving_.emplace_back([this, id, begin] {
            if (id == document_->id() &&
                (document_->isModified() || begin == &SaveOperation::saveAs))
                start(begin);
        });
        return;
    }

    document_->recordTime();
    auto* operation = new SaveOperation(document_->contents(), window_, this);
    connect(operation, &SaveOperation::saved, this, [=, this](const Storage& storage) {
        document_->markSaved(id, storage);
        emit saved(storage.path);
        const std::vector<Continuation> waiting = afterSaving_;
        finish();
        for (const Continuation& next : waiting)
            next();
    });
    connect(operation, &SaveOperation::failed, this, [=, this](const QString& message) {
        if (id == document_->id())
            notifier_->warn(message + ' ' + tr("Your work is still here, unsaved."),
                            {{tr("Save As…"), [this] { saveAs(); }}});
        else
            notifier_->warn(message);
        finish();
    });
    connect(operation, &SaveOperation::cancelled, this, &Saver::finish);
    connect(operation, &SaveOperation::workingChanged, this, &Saver::workingChanged);
    operation_ = operation;
    (operation->*begin)();
}

void Saver::finish() {
    Q_ASSERT(isSaving());
    afterSaving_.clear();
    std::exchange(operation_, nullptr)->deleteLater();
    emit workingChanged();
}

void Saver::confirmDiscard(const Continuation& proceed) {
    // The document can change while we wait for the user's answer or for a save. The answer or the
    // save then applies only to the older contents. So we call this function again afterwards, to
    // check for new unsaved work.
    const auto confirmAgain = [this, proceed] { confirmDiscard(proceed); };
    if (isSaving()) {
        afterSaving_.emplace_back(confirmAgain);
        return;
    }
    if (!document_->isModified()) {
        proceed();
        return;
    }
    const Document::Id id = document_->id();
    const auto saveFirst = [=, this] {
        if (id == document_->id())
            save();
        confirmAgain();
    };
    const auto discard = [=, this] {
        id == document_->id() && !isSaving() ? proceed() : confirmAgain();
    };
    askQuestion(window_, tr("Save the changes to %1?").arg(document_->name()),
                {{tr("&Save"), saveFirst}, {tr("&Don't Save"), discard}});
}

} // namespace lowbit
