#pragma once

#include "db/save.h"
#include "ui/saving/desk.h"

namespace kifolio::ui {

class Journal;

/// Writes drafts to where they belong, in the background, and asks the user only if that cannot be done.
class Saver : public QObject {
    Q_OBJECT

public:
    /// Is called once nothing asked for is left unsaved; never after a failure or Cancel. It may own no QObject.
    using Then = std::function<void()>;

    Saver(Drafts& drafts, Journal& journal, Desk& desk, QWidget& window);

    /// Each collection is written once. A game that belongs nowhere yet asks where to go.
    void save(const std::vector<DraftPtr>& drafts, const Then& then = {});
    /// Adds the game to a collection or a file that the user chooses, where it then belongs.
    void saveAs(const DraftPtr& draft, const Then& then = {});
    /// Asks whether to save or discard them, if there are any. Discarded drafts are forgotten.
    void askBeforeClosing(const std::vector<DraftPtr>& drafts, const Then& then);

private:
    using DraftRefs = std::vector<std::weak_ptr<Draft>>;

    /// One write to one collection.
    struct Attempt {
        DraftRefs drafts;
        std::weak_ptr<Collection> collection;
        Then then;
        bool addsCopy = false;
        bool allowsUtf8 = false;
        bool overwrites = false;
    };
    /// A draft as it was when its write began.
    struct Sent {
        std::weak_ptr<Draft> draft;
        GameDocument::Revision revision{};
        FileInfo file;
        FileInfo fileTags;
    };

    [[nodiscard]] static std::vector<DraftPtr> living(const DraftRefs& drafts);
    [[nodiscard]] static Sent prepare(const DraftPtr& draft, bool isNew);
    void begin(const Attempt& attempt);
    void write(const Attempt& attempt);
    void writeNewFile(const DraftPtr& draft, const QString& path, const Then& then);
    void settle(const Sent& sent, const std::shared_ptr<Collection>& collection, const db::Bookmark& bookmark);
    void countUnderWay(const DraftRefs& drafts, int change);
    void explain(const Attempt& attempt, const db::ChangeError& error);

    Drafts& drafts_;
    Journal& journal_;
    Desk& desk_;
    QWidget& window_;
};

} // namespace kifolio::ui
