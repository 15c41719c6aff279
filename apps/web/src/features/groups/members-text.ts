import { defineText } from "../../platform/text";

export const useMembersText = defineText({
  en: {
    title: "Members",
    roster: "Roster",
    cards: "Cards",
    you: "You",
    owner: "Owner",
    teacher: "Teacher",
    notCome: "Not joined",
    unlisted: "Not on the roster",
    rename: (name: string) => `Rename ${name}`,
    pass: (name: string) => `A code for ${name}, to use another device`,
    nickname: "Name",
    match: "Or match them to a name on the roster",
    passHelp:
      "The key gives a pupil a code that opens their place on another device, once. On shared tablets, print cards instead.",
    save: "Save",
    free: "Free this place",
    freeQuestion: (name: string) => `Free the place of ${name}?`,
    freeConsequence:
      "Whoever has it now is out of the class. The name can be picked again, and keeps its results.",
    addTeacher: "Add a teacher",
    teachersName: "The teacher’s name",
    teacherHelp:
      "They can do all that you can, except delete the class and add or remove teachers.",
    getCode: "Get their code",
    remove: "Remove",
    removeQuestion: (name: string) => `Remove ${name}?`,
    removes: {
      friends:
        "Their results leave the group’s tables. They can come back by the link unless you renew it.",
      roster:
        "Their name and results leave the class, and their open games end. The link no longer lets them in.",
      class:
        "Their results leave the class, and their open games end. The link is renewed, so that they cannot come back by it.",
    },
    leave: "Leave the group",
    leaveQuestion: "Leave this group?",
    leaves: "Your results leave its tables. You keep your own games and streak.",
    leavesPlace:
      "Your name and results stay with the class. Only your teacher can let you back in.",
    passesOn: "It passes to the member who has been in it longest.",
    passesToTeacher: "The class and its word lists pass to its other teacher.",
    ends: "It is deleted for everyone, since nobody can take it over.",
    guest: "Your place here is tied to this browser.",
    keep: "Make an account to keep it on any device.",
  },
  ja: {
    title: "メンバー",
    roster: "名簿",
    cards: "参加カード",
    you: "あなた",
    owner: "オーナー",
    teacher: "先生",
    notCome: "未参加",
    unlisted: "名簿外",
    rename: (name) => `「${name}」の名前を変更`,
    pass: (name) => `「${name}」の復帰コード（別の端末用）`,
    nickname: "名前",
    match: "名簿の名前に合わせる",
    passHelp:
      "鍵のボタンで、生徒が別の端末からクラスに戻るためのコードを出せます。タブレットを共用するなら、何度でも使える参加カードを印刷してください。",
    save: "保存",
    free: "選び直せるようにする",
    freeQuestion: (name) => `「${name}」を選び直せるようにしますか？`,
    freeConsequence:
      "いまこの名前を使っている人は、クラスから外れます。これまでの結果は、次にこの名前を選んだ人が引き継ぎます。",
    addTeacher: "先生を追加",
    teachersName: "先生の名前",
    teacherHelp: "クラスの削除と先生の追加・削除のほかは、あなたと同じ操作ができます。",
    getCode: "コードを出す",
    remove: "外す",
    removeQuestion: (name) => `「${name}」をグループから外しますか？`,
    removes: {
      friends: "この人の結果は表示されなくなります。リンクを作り直さないかぎり、再び参加できます。",
      roster: "名前と結果がクラスから消え、回答中のゲームも終わります。今のリンクでは戻れません。",
      class:
        "結果がクラスから消え、回答中のゲームも終わります。戻れないように、リンクを作り直します。",
    },
    leave: "退会する",
    leaveQuestion: "このグループを退会しますか？",
    leaves: "あなたの結果はグループに表示されなくなります。自分の成績や連続記録は残ります。",
    leavesPlace: "名前と結果はクラスに残ります。戻るには、先生の操作が必要です。",
    passesOn: "いちばん古くからいるメンバーがオーナーを引き継ぎます。",
    passesToTeacher: "クラスと単語リストは、もう一人の先生が引き継ぎます。",
    ends: "引き継げる人がいないため、グループは削除されます。",
    guest: "今は、このブラウザーからしかグループを開けません。",
    keep: "アカウントを作ると、どの端末からでも開けます。",
  },
});
